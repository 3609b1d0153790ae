import { DUPLICATE_REASONS, type DuplicateReason } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import { asJson } from '../../../platform/database/bulk-sql';
import type { Trx } from '../../../platform/database/schema';
import { findMisreadTwins } from '../likeness/find-misread-twins';
import { compareNames, type Name } from '../names/compare-names';
import type { PersonRecord } from '../records/person-record';
import { identityOf, misreadNameKeys, namesOf } from './identity';
import { findSeparations, type Separation } from './separations';

const NEIGHBOURS = sql.lit(2);
/** Of one surname at one employer. */
const COLLEAGUES = sql.lit(10);

interface Colleagues extends Separation {
  own: Name;
  other: Name;
}

interface Pairing {
  /** Those who have a contact key in common with anyone. */
  sharingIds: number[];
  /** Whether OCR read a contact of anyone in the new pairs. */
  hasScannedPairs: boolean;
}

const strengthOf = (reason: DuplicateReason): RawBuilder<number> =>
  sql.lit(DUPLICATE_REASONS.indexOf(reason));

const nameOf = (person: string): RawBuilder<unknown> =>
  sql.raw(
    `json_build_object('name', ${person}.name, 'firstName', ${person}.first_name, 'lastName', ${person}.last_name)`,
  );

/** Takes a query of `person_id`, `other_id` and `strength`, with each pair either way round. Gives `is_scanned` for each. */
const insertPairs = (
  alike: RawBuilder<unknown>,
  separations: Separation[],
): RawBuilder<{ isScanned: boolean }> => sql`
  insert into possible_duplicates as pair
  select * from (
    select least(person_id, other_id) as person_id, greatest(person_id, other_id) as other_id, min(strength)
    from (${alike}) as alike group by 1, 2
  ) as pairs
  where (select is_sample from people where id = person_id) = (select is_sample from people where id = other_id)
    and (person_id, other_id) not in (
      select least("personId", "otherId"), greatest("personId", "otherId")
      from json_to_recordset(${asJson(separations)}) as apart ("personId" integer, "otherId" integer)
    )
  on conflict do nothing
  returning exists (
    select from contact_points where person_id in (pair.person_id, pair.other_id) and is_by_ocr offset 0
  ) as is_scanned`;

export async function unpairDuplicates(trx: Trx, ids: number[]): Promise<void> {
  await sql`
    with as_first as (delete from possible_duplicates where person_id = any(${ids}))
    delete from possible_duplicates where other_id = any(${ids}) and person_id <> all(${ids})
  `.execute(trx);
}

/**
 * Lists whom these unpaired people may be duplicates of. Among all who share a value, each is paired only with
 * their nearest neighbours by name, so a switchboard number gives a chain of pairs and not every pair.
 * An import pays for each statement, so it is one.
 */
export async function pairDuplicates(trx: Trx, ids: number[], separations: Separation[]): Promise<Pairing> {
  const alike = sql`
    select own.person_id, other.person_id as other_id,
      case own.kind when 'email' then ${strengthOf('email')} when 'phone' then ${strengthOf('phone')}
        else ${strengthOf('profile')} end as strength
    from shared own, lateral (
      (select person_id, is_removed from contact_points
        where key = own.key and (name_key, person_id) < (own.name_key, own.person_id)
        order by name_key desc, person_id desc limit ${NEIGHBOURS})
      union all
      (select person_id, is_removed from contact_points
        where key = own.key and (name_key, person_id) > (own.name_key, own.person_id)
        order by name_key, person_id limit ${NEIGHBOURS})
    ) other
    where not own.is_removed and not other.is_removed
    union all
    select own.id, other.id, ${strengthOf('name')}
    from stored own, lateral (
      (select id from people where name_key = own.name_key and (name_key, id) < (own.name_key, own.id)
        order by id desc limit ${NEIGHBOURS})
      union all
      (select id from people where name_key = own.name_key and (name_key, id) > (own.name_key, own.id)
        order by id limit ${NEIGHBOURS})
    ) other`;
  const { rows } = await sql<Pairing & { colleagues: Colleagues[] }>`
    -- Most values are one person's alone, which one look-up shows. "offset 0" keeps it a look-up.
    with shared as materialized (
      select * from contact_points own
      where person_id = any(${ids})
        and exists (select from contact_points where key = own.key and person_id <> own.person_id offset 0)
    ), stored as materialized (
      select id, name, name_key, first_name, last_name, colleague_key from people where id = any(${ids})
    ), paired as (${insertPairs(alike, separations)})
    select array(select distinct person_id from shared) as sharing_ids,
      exists (select from paired where is_scanned) as has_scanned_pairs, to_json(array(
      select json_build_object('personId', own.id, 'otherId', other.id, 'own', ${nameOf('own')}, 'other', ${nameOf('other')})
      from stored own, lateral (
        select id, name, name_key, first_name, last_name from people
        where colleague_key = own.colleague_key and id <> own.id order by id desc limit ${COLLEAGUES}
      ) other
      where other.name_key <> own.name_key
    )) as colleagues
  `.execute(trx);
  const { sharingIds = [], hasScannedPairs = false, colleagues = [] } = rows[0] ?? {};
  const hasScannedColleagues = await pairColleagues(trx, colleagues, separations);
  return { sharingIds, hasScannedPairs: hasScannedPairs || hasScannedColleagues };
}

/**
 * Pairs these people with those whose name is one slip of OCR away, where either has a contact that OCR read. It costs
 * a dozen look-ups a person, so it is only for scans.
 */
export async function pairMisreadNames(trx: Trx, records: PersonRecord[]): Promise<void> {
  const wanted = records.flatMap(({ id, sightings }) =>
    namesOf(identityOf(sightings))
      .flatMap(misreadNameKeys)
      .map((key) => ({ id, key })),
  );
  if (wanted.length === 0) return;
  const alike = sql`
    select wanted.id as person_id, other.id as other_id, ${strengthOf('name')} as strength
    from json_to_recordset(${asJson(wanted)}) as wanted (id integer, key text),
      lateral (select id from people where name_key = wanted.key and id <> wanted.id offset 0) other
    where exists (select from contact_points where person_id in (wanted.id, other.id) and is_by_ocr offset 0)`;
  const ids = records.map(({ id }) => id);
  await insertPairs(alike, await findSeparations(trx, ids)).execute(trx);
}

/** Pairs people who opted out or are to be erased with the scans that resemble them, starting from either side. */
export async function pairMisreadTwins(
  trx: Trx,
  protectedOnes: PersonRecord[],
  scans: PersonRecord[] = [],
): Promise<boolean> {
  const twins = await findMisreadTwins(trx, protectedOnes, scans);
  if (twins.length === 0) return false;
  const alike = sql`
    select "personId" as person_id, "otherId" as other_id, ${strengthOf('name')} as strength
    from json_to_recordset(${asJson(twins)}) as twin ("personId" integer, "otherId" integer)`;
  const ids = twins.map(({ personId }) => personId);
  await insertPairs(alike, await findSeparations(trx, ids)).execute(trx);
  return true;
}

/** People at one employer whose names differ, but could be one person's. True if a pair is scanned. */
async function pairColleagues(
  trx: Trx,
  colleagues: Colleagues[],
  separations: Separation[],
): Promise<boolean> {
  const pairs = colleagues.filter(({ own, other }) => compareNames(own, other) !== 'different');
  if (pairs.length === 0) return false;
  const alike = sql`
    select "personId" as person_id, "otherId" as other_id, ${strengthOf('employer')} as strength
    from json_to_recordset(${asJson(pairs)}) as colleague ("personId" integer, "otherId" integer)`;
  const { rows } = await insertPairs(alike, separations).execute(trx);
  return rows.some(({ isScanned }) => isScanned);
}
