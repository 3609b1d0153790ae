import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Db, Trx } from '../../../platform/database/schema';
import type { SecretKey } from '../../../platform/environment/secret-key';

/** Marks the hashes of today's layout, and sorts after all of the first layout's, which have no mark. */
const MARK = '~';

export type Layout = 'first' | 'current';

/** A question to the stored hashes, answered once it is known which of all the keys that were asked for are there. */
export interface Question<Answer> {
  keys: string[];
  answer(has: (key: string) => boolean): Answer;
}

export class ErasedHashes {
  constructor(
    private readonly secretKey: SecretKey,
    private readonly isSample: boolean,
  ) {}

  of(key: string, layout: Layout): string {
    const hash = this.secretKey.sign(this.isSample ? 'erased sample' : 'erased person', key);
    return layout === 'current' ? MARK + hash : hash;
  }

  async store(trx: Trx, keys: string[]): Promise<void> {
    const hashes = [...new Set(keys)].map((key) => this.of(key, 'current'));
    await sql`insert into erased_keys select unnest(${hashes}::text[]) on conflict do nothing`.execute(trx);
  }

  /** Those of the keys that are stored. */
  async find(db: Db, keys: string[]): Promise<string[]> {
    return (await this.ask(db, 'current', [{ keys, answer: (has) => keys.filter(has) }])).flat();
  }

  /** One statement for all the questions. */
  async ask<Answer>(db: Db, layout: Layout, questions: Question<Answer>[]): Promise<Answer[]> {
    const keys = new Set(questions.flatMap((question) => question.keys));
    const keyOf = new Map([...keys].map((key) => [this.of(key, layout), key]));
    const query = db
      .selectFrom('erasedKeys')
      .select('hash')
      .where(isAnyOf('hash', [...keyOf.keys()]));
    const found = new Set((keys.size > 0 ? await query.execute() : []).map(({ hash }) => keyOf.get(hash)));
    return questions.map((question) => question.answer((key) => found.has(key)));
  }
}

/** Hashing is a noticeable part of an import, and many pools have erased nobody. */
export async function layoutsIn(db: Db): Promise<Layout[]> {
  const { rows } = await sql<Record<Layout, boolean | null>>`
    select min(hash) < ${MARK} as first, max(hash) > ${MARK} as current from erased_keys
  `.execute(db);
  return (['first', 'current'] as const).filter((layout) => rows[0]?.[layout]);
}
