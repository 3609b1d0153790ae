import { parseLinkedInProfile, type LinkedInProfile } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Db } from '../database/schema';
import { findErased } from '../people/erasing/erased-keys';
import { toArrival } from '../people/merging/arrival';
import type { Services } from '../services';
import { inPool, loadFoundContacts } from './found-contacts';
import { concluded, poolStep, refused, type LookupResult } from './lookup-result';

type Pool = Pick<Services, 'db' | 'secretKey'>;

/**
 * One result for each link, in order, from four statements at most however many there are. It calls no provider
 * and records nothing. Anyone whom the pool knows is in `contacts`, with or without details.
 */
export async function lookUpInPool(pool: Pool, urls: string[]): Promise<LookupResult[]> {
  const profiles = urls.map(parseLinkedInProfile);
  const valid = profiles.filter((profile) => profile !== null);
  const owners = await findOwners(pool.db, valid.flatMap(keysOf));
  const ownerOf = (profile: LinkedInProfile): number | undefined =>
    keysOf(profile)
      .map((key) => owners.get(key))
      .find(Boolean);

  const loaded = await loadFoundContacts(pool.db, [...new Set(owners.values())].map(inPool));
  const contacts = new Map(loaded.map((contact) => [contact.personId, contact]));
  const erased = await findErasedUrls(
    pool,
    urls.filter((_, index) => profiles[index] && !ownerOf(profiles[index])),
  );

  return profiles.map((profile, index) => {
    if (!profile) return refused('invalid');
    if (erased.has(urls[index] ?? '')) return refused('erased');
    const contact = contacts.get(ownerOf(profile) ?? 0);
    if (contact?.doNotContact) return refused('do-not-contact', [], [contact]);
    const found = contact ? [contact] : [];
    return concluded([poolStep(found)], found, contact?.personId ?? null);
  });
}

const keysOf = ({ key, memberId }: LinkedInProfile): string[] => (memberId ? [key, memberId] : [key]);

/** Where records that were kept apart share a profile, Do not contact wins, and then a real person over a sample. */
async function findOwners(db: Db, keys: string[]): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const { rows } = await sql<{ key: string; id: number }>`
    select key, owner.id from unnest(${keys}::text[]) as key, lateral (
      select id from people
      where id = any(array(select person_id from contact_points where value = key and kind in ('slug', 'member')))
      order by do_not_contact desc, is_sample, id limit 1
    ) as owner
  `.execute(db);
  return new Map(rows.map(({ key, id }) => [key, id]));
}

async function findErasedUrls({ db, secretKey }: Pool, urls: string[]): Promise<Set<string>> {
  if (urls.length === 0) return new Set();
  const arrivals = urls.map((url, position) => toArrival({ linkedinUrls: [url] }, position, false));
  const erased = await findErased(db, secretKey, arrivals, false);
  return new Set([...erased.keys()].map(({ position }) => urls[position] ?? ''));
}
