// Counting reads every match, and each search asks for it. Begun all at once on a busy server, counts would crowd
// out the searches, fill the memory and all run out of time.
import PQueue from 'p-queue';
import { LONG_WORK, type SliceScheduler } from '../../../platform/database/slice-scheduler';
import type { SearchOptions } from '../search-run';

type Count<Counts> = (options: SearchOptions) => Promise<Counts>;

interface Waiting<Counts> {
  signals: AbortSignal[];
  counts: Promise<Counts>;
}

/** Starts counts in the order in which they come, and so few that a slice stays free for searches. */
export class CountLine<Counts> {
  private readonly queue: PQueue;
  private readonly waiting = new Map<string, Waiting<Counts>>();

  constructor({ concurrency }: SliceScheduler) {
    // A count that proves long goes on, but lets the next one start.
    this.queue = new PQueue({ concurrency: Math.max(1, concurrency - 1), timeout: LONG_WORK });
  }

  /** Those who wait with the same key share one count, as do all who open the pool at about the same time. */
  join(key: string, signal: AbortSignal, count: Count<Counts>): Promise<Counts> {
    const waiting = this.waiting.get(key) ?? this.enqueue(key, count);
    this.waiting.set(key, waiting);
    waiting.signals.push(signal);
    return waiting.counts;
  }

  private enqueue(key: string, count: Count<Counts>): Waiting<Counts> {
    const signals: AbortSignal[] = [];
    const requireWanted = (): void => {
      if (signals.every(({ aborted }) => aborted)) signals[0]?.throwIfAborted();
    };
    const counts = this.inTurn(() => {
      // From here on it could miss a change that a newcomer has just made.
      this.waiting.delete(key);
      requireWanted();
      return count({ requireWanted, givesWay: true });
    });
    return { signals, counts };
  }

  /** Never starts `work` before it has returned. */
  private inTurn(work: () => Promise<Counts>): Promise<Counts> {
    return new Promise((resolve) => {
      const start = (): Promise<Counts> => {
        const counts = Promise.resolve().then(work);
        resolve(counts);
        return counts;
      };
      // The queue's timeout is no failure, and a real one comes through `counts`.
      this.queue.add(start).catch(() => undefined);
    });
  }
}
