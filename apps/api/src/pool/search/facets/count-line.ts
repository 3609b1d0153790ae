// Counting reads every match, and each search asks for it. Begun all at once on a busy server, counts would crowd
// out the searches, fill the memory and all run out of time.
import { addAbortListener } from 'node:events';
import PQueue from 'p-queue';
import { LONG_WORK, type SliceScheduler } from '../../../platform/database/slice-scheduler';

type Count<Counts> = (signal: AbortSignal) => Promise<Counts>;

interface Shared<Counts> {
  /** Those who are still there. */
  callers: number;
  stop: AbortController;
  counts: Promise<Counts>;
}

/** Starts counts in the order in which they come, a few at a time. */
export class CountLine<Counts> {
  private readonly queue: PQueue;
  private readonly waiting = new Map<string, Shared<Counts>>();

  constructor({ concurrency }: SliceScheduler) {
    // After the timeout a count goes on, but lets the next one start.
    this.queue = new PQueue({ concurrency: Math.max(1, concurrency - 1), timeout: LONG_WORK });
  }

  /** Those who wait with the same key share one count, as do all who open the pool at about the same time. */
  join(key: string, signal: AbortSignal, count: Count<Counts>): Promise<Counts> {
    const known = this.waiting.get(key);
    const shared = known?.callers ? known : this.enqueue(key, count);
    shared.callers++;
    addAbortListener(signal, () => {
      if (--shared.callers === 0) shared.stop.abort(signal.reason);
    });
    return shared.counts;
  }

  private enqueue(key: string, count: Count<Counts>): Shared<Counts> {
    const stop = new AbortController();
    const counts = this.inTurn(() => {
      // From here on it could miss a change that a newcomer has just made.
      if (this.waiting.get(key)?.stop === stop) this.waiting.delete(key);
      stop.signal.throwIfAborted();
      return count(stop.signal);
    });
    const shared = { callers: 0, stop, counts };
    this.waiting.set(key, shared);
    return shared;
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
