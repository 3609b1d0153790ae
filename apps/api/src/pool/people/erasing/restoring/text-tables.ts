import { sql } from 'kysely';
import type { TableName, Trx } from '../../../../platform/database/schema';
import { fillingsOf } from '../../../../platform/feature';
import type { Features } from '../../person-data';
import { isRedacted } from '../mentions';

/** The columns that an erasure redacts, with the journal's copies of them. */
export function textTablesIn(services: Features): [table: TableName, columns: string[]][] {
  const declared = fillingsOf(services, 'personData').flatMap(({ texts = {} }) => Object.entries(texts));
  return [
    ...(declared as [TableName, string[]][]),
    ['mergeJournal', ['key', 'dropped', 'keptKey', 'keptBefore', 'keptAfter']],
  ];
}

/** Search reads a note again when it has no words. */
export async function reindexRedactedNotes(trx: Trx): Promise<void> {
  await sql`update notes set words = null where ${sql.raw(isRedacted('text'))}`.execute(trx);
}
