import { setImmediate as nextTurn } from 'node:timers/promises';
import { countOf } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/database/schema';
import { patienceAfter, schedulerOf, type SliceScheduler } from '../../platform/database/slice-scheduler';
import { HttpError } from '../../platform/http/http-error';
import { runLookup, type Settings } from './run-lookup';

export interface SearchOptions {
  /** Stops the search before its next slice, which then fails with the signal's reason. */
  signal?: AbortSignal;
  /** Awaited before each slice, and stops the search by throwing. For work that is called off in the database. */
  requireWanted?: () => Promise<void>;
  budgetSeconds?: number;
  /** A slice ends after this long, or after `sliceSize` people. */
  sliceMs?: number;
  sliceSize?: number;
}

const BUDGET_SECONDS = 30;
const SLICE_SIZE = 5_000;
/** Every request shares the main thread, and needs it several times. */
const THREAD_SLICE_MS = 1;

/** One search's use of the database and of the main thread: in slices, and only while it is wanted and has time. */
export class SearchRun {
  readonly sliceSize: number;
  /** Whether everyone else waits while a slice runs. */
  readonly holdsUpOthers: boolean;
  /** A row's test against `deadline`. The embedded database ignores `statement_timeout`. */
  readonly hasTime = sql`clock_timestamp() <= (select at from deadline)`;

  private readonly scheduler: SliceScheduler;
  private readonly sliceMs: number;
  private readonly started = performance.now();
  private resumed = this.started;
  /** For turns. Not set before the first. */
  private waitedMs: number | undefined;
  /** The wait for the first turn says how busy the server is, so it does not count against the search. */
  private firstWaitMs = 0;
  private newest: number | undefined;

  constructor(
    private readonly db: Db,
    private readonly options: SearchOptions = {},
  ) {
    this.scheduler = schedulerOf(db);
    const { sliceMs = this.scheduler.sliceMs, sliceSize = SLICE_SIZE } = options;
    this.sliceSize = sliceSize;
    this.holdsUpOthers = this.scheduler.database === 'embedded';
    this.sliceMs = sliceMs;
  }

  /** Goes in a statement's `with`. The clock starts at the first row, so each slice gets at least one done. */
  deadline(slices = 1): RawBuilder<unknown> {
    return sql`deadline as materialized (select clock_timestamp() + ${`${slices * this.sliceMs} ms`}::interval as at)`;
  }

  /** The highest id at the first call. People who are added later are no part of a search in slices. */
  async lastId(): Promise<number> {
    this.newest ??= (
      await this.db
        .selectFrom('searchIndex')
        .select(sql<number>`coalesce(max(person_id), 0)`.as('id'))
        .executeTakeFirstOrThrow()
    ).id;
    return this.newest;
  }

  /** Runs one statement, when it is this search's turn. */
  async slice<Row>(statement: RawBuilder<Row>, settings?: Settings): Promise<Row[]> {
    await this.options.requireWanted?.();
    const { started, waitedMs } = this;
    const asked = performance.now();
    const patienceMs = waitedMs === undefined ? 0 : patienceAfter(asked - started - waitedMs, waitedMs);
    const rows = await this.scheduler.take(patienceMs, () => {
      this.waitedMs = (waitedMs ?? 0) + performance.now() - asked;
      if (waitedMs === undefined) this.firstWaitMs = this.waitedMs;
      this.throwIfOver();
      return runLookup(this.db, statement, settings);
    });
    this.resumed = performance.now();
    return rows;
  }

  /** For each round of a loop on the main thread. */
  async pause(): Promise<void> {
    if (performance.now() - this.resumed < THREAD_SLICE_MS) return;
    await nextTurn();
    this.throwIfOver();
    this.resumed = performance.now();
  }

  /** Hands `ids` to `work` in parts of at most `most`. It gives back those that it had no time for. */
  async inSlices(ids: number[], most: number, work: (part: number[]) => Promise<number[]>): Promise<void> {
    let [next, size, left] = [0, most, [] as number[]];
    while (next < ids.length || left.length > 0) {
      const more = ids.slice(next, next + Math.max(0, size - left.length));
      const part = left.splice(0, size).concat(more);
      next += more.length;
      const unread = await work(part);
      left = unread.concat(left);
      // A person who is fetched and then left for later is wasted time.
      size = Math.min(most, Math.ceil(1.5 * (part.length - unread.length)) + 1);
    }
  }

  private throwIfOver(): void {
    const { signal, budgetSeconds = BUDGET_SECONDS } = this.options;
    signal?.throwIfAborted();
    if (performance.now() - this.started - this.firstWaitMs < budgetSeconds * 1000) return;
    throw new HttpError(
      422,
      `The search was stopped after ${countOf(budgetSeconds, 'second')}. Shorten it, or narrow it with a rarer word or a location.`,
    );
  }
}
