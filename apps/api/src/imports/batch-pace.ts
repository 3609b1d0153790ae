// The embedded database has one connection. These keep an import from making everyone else wait for it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db } from '../database/schema';
import type { ImportItem } from './import-item';

const TARGET_MS = 100;
const ROWS = { first: 50, least: 20, most: 1000 };
const MOST_RESUME_BYTES = 2 * 1024 * 1024;
/** Resumes are slow to read, and their progress should show. */
const LONGEST_GATHERING_MS = 1000;
/** However busy the server is, the import still gets its turns. */
const LONGEST_YIELD_MS = 300;

/** Groups items into batches, sized from how long the last one took to save. */
export class BatchPace {
  private size = ROWS.first;

  async *batches(items: AsyncIterable<ImportItem>): AsyncGenerator<ImportItem[]> {
    let [batch, bytes, started] = [[] as ImportItem[], 0, performance.now()];
    for await (const item of items) {
      batch.push(item);
      if ('draft' in item) bytes += item.draft.resume?.content.length ?? 0;
      if (
        batch.length < this.size &&
        bytes < MOST_RESUME_BYTES &&
        performance.now() - started < LONGEST_GATHERING_MS
      )
        continue;
      yield batch;
      [batch, bytes, started] = [[], 0, performance.now()];
    }
    if (batch.length > 0) yield batch;
  }

  /** Moves halfway to the size that would have met the target, so that one slow commit does not halve the pace. */
  async time(rows: number, save: () => Promise<void>): Promise<void> {
    const started = performance.now();
    await save();
    const ideal = Math.min((rows * TARGET_MS) / (performance.now() - started), ROWS.most);
    this.size = Math.max(Math.round((this.size + ideal) / 2), ROWS.least);
  }
}

/** Waits until nobody else wants the database. Else a request of five queries would wait out five batches. */
export async function giveWay(db: Db): Promise<void> {
  const deadline = performance.now() + LONGEST_YIELD_MS;
  for (let isFree = false; !isFree && performance.now() < deadline;) {
    await nextTurn();
    // The pool hands over a free connection before the event loop turns.
    const turn = db.connection().execute(() => Promise.resolve(true));
    isFree = await Promise.race([turn, nextTurn(false)]);
    await turn;
  }
}
