// A row that the pool has already adds no sighting. It is noted, so that it outlives the import that brought it first.
import { WORK_FACTS, type WorkFact } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import { insertRows } from '../../../platform/database/insert-rows';
import type { Trx } from '../../../platform/database/schema';
import type { PersonSource } from '../person-draft';
import type { Details } from '../records/person-record';
import { addSource } from '../records/store-sightings';
import type { NewSighting } from './new-sighting';

/** What two rows with one id can differ in. */
export type Facts = Pick<Details, WorkFact>;

const COLUMNS = { sightingId: 'uuid', sourceId: 'integer', position: 'integer', facts: 'jsonb' };

/** Takes the rows by the id of the stored sighting that each repeats. */
export async function recordRepeats(
  trx: Trx,
  rows: Map<string, NewSighting>,
  source: PersonSource,
): Promise<void> {
  if (rows.size === 0) return;
  const { rows: stored } = await sql<{ id: string }>`
    select id from sightings where ${isAnyOf('id', [...rows.keys()])}
      and (select import_id from sources where id = source_id) is distinct from ${source.importId ?? null}::integer
  `.execute(trx);
  if (stored.length === 0) return;
  const { sourceId } = await addSource(trx, source);
  const repeats = stored.map(({ id }) => {
    const row = rows.get(id);
    const facts = Object.fromEntries(WORK_FACTS.map((fact) => [fact, row?.details[fact]]));
    return { sightingId: id, sourceId, position: row?.position ?? 0, facts };
  });
  await insertRows('sightingRepeats', COLUMNS, repeats).execute(trx);
}

/**
 * A resume that has been read again is still stored under its first id. A row that has come to opt out is the row
 * that was stored, which with no contact of its own would otherwise stay unmarked beside a new record.
 */
export async function withStoredIds(trx: Trx, newSightings: NewSighting[]): Promise<NewSighting[]> {
  const resumeIds = newSightings.flatMap(({ id, resume }) => (resume ? id : []));
  const earlierIds = newSightings.flatMap(({ idBeforeOptOut }) => idBeforeOptOut ?? []);
  if (resumeIds.length + earlierIds.length === 0) return newSightings;
  const { rows } = await sql<{ askedId: string; id: string }>`
    select reread_id as asked_id, id from sightings where ${isAnyOf('rereadId', resumeIds)}
    union all select id, id from sightings where ${isAnyOf('id', earlierIds)}
  `.execute(trx);
  const storedIds = new Map(rows.map(({ askedId, id }) => [askedId, id]));
  return newSightings.map((each) => ({
    ...each,
    id: storedIds.get(each.idBeforeOptOut ?? each.id) ?? each.id,
  }));
}
