import { sql, type Selectable } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Tables, Trx } from '../../../platform/database/schema';
import { fillingsOf } from '../../../platform/feature';
import { HttpError } from '../../../platform/http/http-error';
import type { Services } from '../../../platform/services';
import { referencesIn, type Features } from '../person-data';
import { requireRecord } from '../records/load-records';
import { changePool } from '../records/lock-pool';
import type { PersonRecord, Sighting } from '../records/person-record';
import { reservePersonIds, storeRecords } from '../records/store-records';
import { moveSightings } from '../records/store-sightings';
import { loadJournal, type Entry } from '../references/journal';
import { returnRows } from '../references/return-rows';
import { addIdentity, identityOf } from './identity';
import { mergeReason } from './merge-rules';
import { keepApart } from './separations';

type Merge = Selectable<Tables['merges']>;

/** Makes what a merge brought a person of its own again, under its old id if it had one. Returns that id. */
export function undoMerge(services: Services, mergeId: number): Promise<number> {
  return changePool(services.db, (trx) => splitMerge(trx, services, mergeId, { isByHand: true }));
}

/** The same, for a caller that holds the pool's lock. Only a recruiter's word keeps the two apart for good. */
export async function splitMerge(
  trx: Trx,
  services: Features,
  mergeId: number,
  { isByHand = false } = {},
): Promise<number> {
  const undone = await trx.selectFrom('merges').selectAll().where('id', '=', mergeId).executeTakeFirst();
  if (!undone) throw new HttpError(404, 'That merge does not exist. It may have been undone already.');
  const record = await requireRecord(trx, undone.personId);
  const journal = await loadJournal(trx, record.id);
  await trx.deleteFrom('merges').where('id', '=', mergeId).execute();
  const others = await trx
    .selectFrom('merges')
    .selectAll()
    .where('personId', '=', record.id)
    .orderBy('id')
    .execute();

  const leaving = sightingsThatLeave(undone, others, record.sightings);
  const [restoredId = 0] = undone.absorbedId ? [undone.absorbedId] : await reservePersonIds(trx, 1);
  // Both keep Do not contact, since nobody can tell which of them asked for it.
  const stays: PersonRecord = {
    ...record,
    sightings: record.sightings.filter(({ id }) => !leaving.has(id)),
  };
  const restored = {
    ...record,
    id: restoredId,
    sightings: record.sightings.filter(({ id }) => leaving.has(id)),
  };

  await moveSightings(trx, [...leaving], restoredId);
  if (isByHand) await keepApart(trx, stays, restored);
  await storeRecords(trx, [stays, restored]);

  const inner = others.filter(({ sightingIds }) => sightingIds.every((id) => leaving.has(id)));
  await trx
    .updateTable('merges')
    .set({ personId: restoredId })
    .where(
      isAnyOf(
        'id',
        inner.map(({ id }) => id),
      ),
    )
    .execute();
  // A merge that had brought both no longer answers for the one who left.
  await sql`
      update merges set sighting_ids = array(select id from unnest(sighting_ids) id where id <> all(${[...leaving]}))
      where person_id = ${record.id} and sighting_ids && ${[...leaving]}
    `.execute(trx);
  const entries = entriesThatLeave(journal, [undone, ...inner]);
  for (const reference of referencesIn(services))
    await returnRows(trx, reference, journal, entries, restoredId);
  for (const declared of fillingsOf(services, 'personData'))
    await declared.afterUndo?.(trx, mergeId, restoredId, record.id);
  return restoredId;
}

/** Without those that passed a row from one of the leavers to another, which stay true. */
function entriesThatLeave(journal: Entry[], merges: Merge[]): Entry[] {
  return merges
    .flatMap(({ id }) => journal.filter(({ mergeId }) => mergeId === id))
    .filter(({ toId }) => !merges.some(({ absorbedId }) => absorbedId === toId));
}

/** What the merge brought, and what imports merged later only because of it. */
function sightingsThatLeave(undone: Merge, others: Merge[], sightings: Sighting[]): Set<string> {
  const among = (ids: string[]): Sighting[] => sightings.filter(({ id }) => ids.includes(id));
  const leaving = new Set(undone.sightingIds);

  const later = others.filter(
    ({ id, mergedBy, sightingIds }) =>
      id > undone.id && !mergedBy && !sightingIds.some((each) => leaving.has(each)),
  );
  const outermost = later.filter(
    (merge) =>
      !later.some(({ id, sightingIds }) => id > merge.id && sightingIds.includes(merge.sightingIds[0] ?? '')),
  );
  const undecided = new Set(outermost.flatMap(({ sightingIds }) => sightingIds));
  const leaver = identityOf(among(undone.sightingIds));
  const stayer = identityOf(sightings.filter(({ id }) => !leaving.has(id) && !undecided.has(id)));

  for (const { sightingIds } of outermost) {
    const identity = identityOf(among(sightingIds));
    const follows = mergeReason(identity, leaver) && !mergeReason(identity, stayer);
    addIdentity(follows ? leaver : stayer, identity);
    if (follows) for (const id of sightingIds) leaving.add(id);
  }
  return leaving;
}
