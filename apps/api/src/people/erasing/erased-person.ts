import { sql } from 'kysely';
import type { Trx } from '../../database/schema';
import { contactValuesOf, fullNameKey, identityOf } from '../merging/identity';
import type { PersonName, PersonRecord } from '../records/person-record';

/** What an erasure step needs to find a person in other features' tables. */
export interface ErasedPerson {
  record: PersonRecord;
  /** Every name, email, phone and profile key that they have had. */
  traces: string[];
  /** The traces that point to nobody else: no namesake's name, shared mailbox or one-word name. */
  ownTraces: string[];
  /** Leaves out a name that is part of someone else's resume's too, such as "resume.pdf". */
  resumeNames: string[];
}

export async function describeForErasure(trx: Trx, record: PersonRecord): Promise<ErasedPerson> {
  const names = record.sightings.flatMap(({ details }) => details.name ?? []);
  const identity = identityOf(record.sightings);
  const contacts = [...identity.everSlugs, ...contactValuesOf(identity)];
  const shared = await findShared(trx, record, names.map(fullNameKey), contacts);
  const ownNames = names.filter((name) => name.firstName && name.lastName && !shared.has(fullNameKey(name)));
  const ownContacts = contacts.filter((value) => !shared.has(value));
  // A slug can be an everyday word, such as "recruiter", which names the person only inside a link.
  const asTrace = (value: string): string =>
    identity.everSlugs.has(value) && !/\d/.test(value) ? `in/${value}` : value;

  return {
    record,
    traces: [...new Set([...contacts.map(asTrace), ...names.flatMap(spellingsOf)])],
    ownTraces: [...new Set([...ownContacts.map(asTrace), ...ownNames.flatMap(spellingsOf)])],
    resumeNames: await findResumeNames(trx, record),
  };
}

function spellingsOf({ name, asWritten, firstName, lastName }: PersonName): string[] {
  const orders = firstName && lastName ? [`${firstName} ${lastName}`, `${lastName} ${firstName}`] : [];
  return [asWritten, name, ...orders];
}

async function findShared(
  trx: Trx,
  { id }: PersonRecord,
  nameKeys: string[],
  contacts: string[],
): Promise<Set<string>> {
  const { rows } = await sql<{ value: string }>`
    select name_key as value from people where name_key = any(${nameKeys}) and id <> ${id}
    union
    select value from contact_points where value = any(${contacts}) and person_id <> ${id} and not is_removed
  `.execute(trx);
  return new Set(rows.map(({ value }) => value));
}

async function findResumeNames(trx: Trx, { sightings }: PersonRecord): Promise<string[]> {
  const fileIds = sightings.flatMap(({ resumeFileId }) => resumeFileId ?? []);
  if (fileIds.length === 0) return [];
  const { rows } = await sql<{ name: string }>`
    select name from files own
    where id = any(${fileIds}) and not exists (
      select from files where id <> all(${fileIds}) and owner_id is null and strpos(lower(name), lower(own.name)) > 0
    )
  `.execute(trx);
  return rows.map(({ name }) => name);
}
