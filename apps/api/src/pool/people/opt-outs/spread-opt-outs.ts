import { sql } from 'kysely';
import { asJson } from '../../../platform/database/bulk-sql';
import type { Db, Trx } from '../../../platform/database/schema';
import { recountContacts } from '../../search-index/index-people';
import { findOwners, OwnerIndex, loadOwners, type Owner, type OwnersNear } from '../merging/find-owners';
import { contactKeysOf, identityIn, isNameless } from '../merging/identity';
import { findScannedPairs } from '../merging/scanned-pairs';
import { areRelatives } from '../merging/shared-values';
import { loadRecords } from '../records/load-records';
import type { OptOut, PersonRecord } from '../records/person-record';
import { uniqueBy } from '../records/unique-by';
import { reachesAllOwners, reachOf } from './reach';

/** What other people's opt-outs mean for one record. */
export interface Effect {
  optOut: OptOut | null;
  withheldKeys: string[];
}

/**
 * After these people were stored: flags every record that may be someone who opted out, and withholds such a
 * person's own values from all other records.
 */
export async function spreadOptOuts(trx: Trx, ids: number[]): Promise<void> {
  let changed = await withOptOutNearby(trx, ids);
  while (changed.length > 0) {
    const stored = await loadOwners(trx, changed);
    const affected = await withNeighbours(trx, stored, await findAllReached(trx, stored));
    const open = affected.filter(({ optOut }) => !optOut);
    // Of a crowd only the first few are looked at, so the flagged go first.
    const around = await withNeighbours(trx, affected);
    const { near } = new OwnerIndex(around.toSorted((a, b) => Number(!a.optOut) - Number(!b.optOut)));
    const effects = open.map((person) => ({ id: person.id, ...effectOn(person, near) }));
    await storeEffects(trx, effects);
    // A record that is flagged now may bring further values of theirs.
    changed = effects.flatMap(({ id, optOut }) => (optOut ? id : []));
  }
}

/** Flags those who differ from someone who opted out only by OCR's slips, and gives their ids. */
export async function spreadOverMisreadings(trx: Trx, ids: number[]): Promise<number[]> {
  const pairs = (await findScannedPairs(trx, ids, true))
    .filter(({ isMisread }) => isMisread)
    .map(({ personId, otherId }) => [personId, otherId]);
  if (pairs.length === 0) return [];
  const records = new Map(
    (await loadRecords(trx, [...new Set(pairs.flat())])).map((each) => [each.id, each]),
  );
  const effects = pairs.flatMap((pair) => {
    const both = pair.flatMap((id) => records.get(id) ?? []);
    const [flagged, open] = [both.find(({ optOut }) => optOut), both.find(({ optOut }) => !optOut)];
    if (!flagged?.optOut || !open) return [];
    const { at, via } = flagged.optOut;
    if (open.optOutLiftedAt && open.optOutLiftedAt >= at) return [];
    return { id: open.id, optOut: { at, by: null, via: via ?? flagged.id }, withheldKeys: [] };
  });
  if (effects.length > 0)
    await storeEffects(
      trx,
      uniqueBy(effects, ({ id }) => String(id)),
    );
  return effects.map(({ id }) => id);
}

async function withOptOutNearby(trx: Trx, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<{ personId: number }>`
    select distinct person_id from contact_points own
    where exists (select from contact_points where is_withheld) and person_id = any(${ids}) and case
      when is_withheld
        then exists (select from contact_points where key = own.key and person_id <> own.person_id offset 0)
      else exists (select from contact_points where key = own.key and is_withheld offset 0)
    end
  `.execute(trx);
  return rows.map(({ personId }) => personId);
}

async function findAllReached(db: Db, people: Owner[]): Promise<number[]> {
  const identities = people.map(({ identity }) => identity);
  const { rows } = await sql<{ personId: number }>`
    select person_id from contact_points where key = any(${identities.filter(reachesAllOwners).flatMap(contactKeysOf)})
  `.execute(db);
  return rows.map(({ personId }) => personId);
}

async function withNeighbours(db: Db, people: Owner[], more: number[] = []): Promise<Owner[]> {
  const identities = people.map(({ identity }) => identity);
  const ids = new Set([...(await findOwners(db, identities)), ...more]);
  for (const { id } of people) ids.delete(id);
  return [...people, ...(await loadOwners(db, [...ids]))];
}

/** `holdersOf` may leave out the person, who need not be stored. */
export function effectOn(person: Owner, ownersOf: OwnersNear<Owner>): Effect {
  const withheldKeys: string[] = [];
  for (const key of contactKeysOf(person.identity)) {
    const others = ownersOf(key, person.identity).filter(
      ({ id, isSample }) => id !== person.id && isSample === person.isSample,
    );
    const owners = [person, ...others].map(({ identity }) => identity);
    const isExplained = others.some(({ optOut, identity }) => optOut && !isNameless(identity));
    for (const { id, optOut, identity } of others) {
      if (!optOut || (person.optOutLiftedAt && person.optOutLiftedAt >= optOut.at)) continue;
      // Whoever said no decides for their own values: M. Dunn, flagged for Mark's sake, must not silence Mary.
      const origin = others.find((other) => other.id === optOut.via && other.optOut);
      if (origin && (isNameless(identity) || areRelatives(person.identity, origin.identity))) continue;
      const reach = reachOf({
        key,
        flagged: identity,
        other: person.identity,
        owners,
        isExplained,
        isLater: !hadKeyBy(person, key, optOut.at),
      });
      if (reach === 'person')
        return { optOut: { at: optOut.at, by: null, via: optOut.via ?? id }, withheldKeys };
      if (reach === 'value') withheldKeys.push(key);
    }
  }
  return { optOut: null, withheldKeys };
}

function hadKeyBy({ sightings }: PersonRecord, key: string, date: Date): boolean {
  return sightings.some(
    ({ seenAt, details }) => seenAt <= date && contactKeysOf(identityIn(details)).includes(key),
  );
}

async function storeEffects(trx: Trx, effects: (Effect & { id: number })[]): Promise<void> {
  const rows = effects.map(({ id, optOut, withheldKeys }) => ({ id, ...optOut, keys: withheldKeys }));
  await sql`
    with effect as (
      select * from json_to_recordset(${asJson(rows)}) as effect (id integer, at timestamptz, via integer, keys text[])
    ), flagged as (
      update people set do_not_contact = true, opted_out_at = effect.at, opted_out_via = effect.via
      from effect where people.id = effect.id and effect.at is not null
    )
    update contact_points set is_withheld = not is_withheld
    from effect
    where person_id = effect.id and is_withheld <> (effect.at is not null or key = any(effect.keys))
  `.execute(trx);
  await recountContacts(
    trx,
    effects.map(({ id }) => id),
  );
}
