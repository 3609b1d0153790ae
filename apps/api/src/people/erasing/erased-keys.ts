// What is left of an erased person: keyed hashes of the things that would have merged a row into them.
import { sql } from 'kysely';
import { isAnyOf } from '../../database/bulk-sql';
import type { Db, Trx } from '../../database/schema';
import type { SecretKey } from '../../settings/secret-key';
import type { Arrival } from '../merging/arrival';
import { fullNameKey, identityOf, isNameless, shortNameKey, type Identity } from '../merging/identity';
import type { PersonName, PersonRecord } from '../records/person-record';
import type { ErasedPerson } from './erased-person';

/** How surely an arrival is someone who was erased. */
export type ErasedMatch = 'certain' | 'by-contact';

const pairs = (kind: string, values: Iterable<string | number>, names: Iterable<string>): string[] =>
  [...values].flatMap((value) => [...names].map((name) => `${kind} ${value} ${name}`));

function certainKeys(
  { slugs, members, fullNames }: Identity,
  sightingIds: string[],
  ids: number[],
): string[] {
  return [
    ...[...slugs, ...members].map((key) => `profile ${key}`),
    ...sightingIds.map((id) => `sighting ${id}`),
    ...pairs('id', ids, fullNames),
  ];
}

/** An email or phone counts only with the name, so that others who share it are not blocked. */
function contactKeys({ emails, phones, shortNames, fullNames }: Identity): string[] {
  return [...pairs('email', emails, shortNames), ...pairs('phone', phones, fullNames)];
}

/** A list may swap the two names, or have a column for only one of them. */
function looseNameKeys({ name, firstName, lastName, asWritten }: PersonName): string[] {
  if (!firstName || !lastName) return [];
  return [
    shortNameKey({ name, asWritten, firstName: lastName, lastName: firstName }),
    fullNameKey({ name: firstName }),
    fullNameKey({ name: lastName }),
  ];
}

/** A phone says who a row is about only when nothing else in the row does. */
function lonePhones(identity: Identity): Iterable<string> {
  const { emails, slugs, members, phones } = identity;
  return isNameless(identity) && emails.size + slugs.size + members.size === 0 ? phones : [];
}

function hasher(secretKey: SecretKey, isSample: boolean): (key: string) => string {
  return (key) => secretKey.sign(isSample ? 'erased sample' : 'erased person', key);
}

/** Any one of these among the erased keys means that this very person was erased. */
export function certainHashesOf(secretKey: SecretKey, { isSample, sightings }: PersonRecord): string[] {
  const sightingIds = sightings.map(({ id }) => id);
  return certainKeys(identityOf(sightings), sightingIds, []).map(hasher(secretKey, isSample));
}

export async function blockReturn(
  trx: Trx,
  secretKey: SecretKey,
  { record: { id, isSample, sightings }, ownTraces }: ErasedPerson,
): Promise<void> {
  const merges = await trx.selectFrom('merges').select('absorbedId').where('personId', '=', id).execute();
  const formerIds = merges.flatMap(({ absorbedId }) => absorbedId ?? []);
  const identity = identityOf(sightings);
  const ownMailboxes = [...identity.emails].filter((email) => ownTraces.includes(email));
  const ownPhones = [...identity.phones].filter((phone) => ownTraces.includes(phone));
  const looseNames = sightings.flatMap(({ details }) => (details.name ? looseNameKeys(details.name) : []));
  const keys = [
    ...certainKeys(
      identity,
      sightings.map((sighting) => sighting.id),
      [id, ...formerIds],
    ),
    ...contactKeys(identity),
    ...pairs('email', ownMailboxes, new Set(looseNames)),
    ...pairs('phone', ownPhones, ['and nothing else']),
    ...pairs(
      'mailbox',
      ownMailboxes,
      isNameless(identity) ? ['with no name', 'with any name'] : ['with no name'],
    ),
  ];
  await sql`
    insert into erased_keys select unnest(${keys.map(hasher(secretKey, isSample))}::text[]) on conflict do nothing
  `.execute(trx);
}

export async function findErased(
  db: Db,
  secretKey: SecretKey,
  arrivals: Arrival[],
  isSample: boolean,
): Promise<Map<Arrival, ErasedMatch>> {
  const erased = new Map<Arrival, ErasedMatch>();
  // Hashing is a noticeable part of an import, and many pools have erased nobody.
  if (!(await db.selectFrom('erasedKeys').select('hash').limit(1).executeTakeFirst())) return erased;

  const hash = hasher(secretKey, isSample);
  const probes = arrivals.map((arrival) => {
    const { id, identity, poolId } = arrival;
    const mailboxes = pairs('mailbox', identity.emails, [
      isNameless(identity) ? 'with no name' : 'with any name',
    ]);
    const phones = pairs('phone', lonePhones(identity), ['and nothing else']);
    return {
      arrival,
      certain: certainKeys(identity, [id], poolId ? [poolId] : []).map(hash),
      byContact: [...contactKeys(identity), ...mailboxes, ...phones].map(hash),
    };
  });
  const rows = await db
    .selectFrom('erasedKeys')
    .select('hash')
    .where(
      isAnyOf(
        'hash',
        probes.flatMap(({ certain, byContact }) => [...certain, ...byContact]),
      ),
    )
    .execute();

  const found = new Set(rows.map((row) => row.hash));
  for (const { arrival, certain, byContact } of probes) {
    if (certain.some((key) => found.has(key))) erased.set(arrival, 'certain');
    else if (byContact.some((key) => found.has(key))) erased.set(arrival, 'by-contact');
  }
  return erased;
}
