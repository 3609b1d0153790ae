import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import type { Pool } from 'pg';
import { untilFree } from './yield-connection';
import type { Db } from './schema';

const SHARES = {
  // Its one connection is needed back soon.
  embedded: { concurrency: 1, sliceMs: 30 },
  // Half of the ten connections stay free. PostgreSQL often shares our cores, and more slices than cores only slow
  // every request down. With fewer than two, a vacuum would stop all searches.
  postgres: { concurrency: Math.min(5, Math.max(2, availableParallelism())), sliceMs: 250 },
};

/** Enough for a request to finish. Slices are short, so on a busy server a longer wait would starve them. */
const LONGEST_WAIT_MS = 120;

/** The patience of long work, in ms, which so goes round in the order in which it asks. */
export const LONG_WORK = 2000;

/**
 * How many new searches compete for each slice. The rest wait outside, or on an overloaded server begun work would
 * stand behind hundreds of them for every slice, and run out of time.
 */
const NEWCOMERS = 8;

/** Work gives way for this many times as long as it has run. */
const PATIENCE = 2;

/**
 * For `take`. It falls below 0 once the work has waited its share, so a stream of short searches cannot starve it.
 * Long searches also wait for one another, so that claim is limited, and ends once they have proved long.
 */
export function patienceAfter(workedMs: number, waitedMs: number): number {
  if (workedMs >= LONG_WORK) return LONG_WORK;
  return Math.max(-LONG_WORK, Math.min(LONG_WORK, PATIENCE * workedMs - waitedMs));
}

/** How work that comes in slices shares a database: with other such work in turns, and after plain requests. */
export class SliceScheduler {
  /** What a slice of a search should take. */
  readonly sliceMs: number;
  /** How many slices run at once. */
  readonly concurrency: number;
  private readonly queue: PQueue;
  private readonly newcomers: PQueue;

  constructor(
    readonly database: keyof typeof SHARES,
    /** The embedded database's, whose one connection goes to plain requests first. */
    private readonly pool?: Pool,
  ) {
    this.sliceMs = SHARES[database].sliceMs;
    this.concurrency = SHARES[database].concurrency;
    this.queue = new PQueue({ concurrency: this.concurrency });
    this.newcomers = new PQueue({ concurrency: NEWCOMERS * this.concurrency });
  }

  /** Lets new work that comes within `patienceMs` go first, so that short work does not wait for long work. */
  take<T>(patienceMs: number, slice: () => Promise<T>): Promise<T> {
    return patienceMs === 0
      ? this.newcomers.add(() => this.enqueue(0, slice))
      : this.enqueue(patienceMs, slice);
  }

  private enqueue<T>(patienceMs: number, slice: () => Promise<T>): Promise<T> {
    const { pool } = this;
    const isLoneNewcomer = patienceMs === 0 && this.queue.pending === 0;
    return this.queue.add(
      async () => {
        if (pool && !isLoneNewcomer)
          await untilFree(async () => (await pool.connect()).release(), LONGEST_WAIT_MS);
        return slice();
      },
      { priority: -(performance.now() + patienceMs) },
    );
  }
}

const schedulers = new WeakMap<Db, SliceScheduler>();

export function setScheduler(db: Db, scheduler: SliceScheduler): void {
  schedulers.set(db, scheduler);
}

/** A transaction has its connection already, so it waits for nobody. */
export function schedulerOf(db: Db): SliceScheduler {
  return schedulers.get(db) ?? new SliceScheduler('embedded');
}

/** Runs one slice of background work. */
export function runSlice<T>(db: Db, slice: () => Promise<T>): Promise<T> {
  return schedulerOf(db).take(LONG_WORK, slice);
}
