import { sql } from 'kysely';
import type { Trx } from '../../database/schema';
import { contactValuesOf, fullNameKey, identityOf } from '../merging/identity';
import { isAnyOf } from '../records/bulk-sql';
import type { PersonName, PersonRecord } from '../records/person-record';

/** What an erasure step needs to find a person in other features' tables. */
export interface ErasedPerson {
  record: PersonRecord;
  /** Every name, email, phone and profile key that they have had. */
  traces: string[];
  /** The traces that point to nobody else: no namesake's name, shared mailbox or one-word name. */
  ownTraces: string[];
  resumeNames: string[];
}

export async function describeForErasure(trx: Trx, record: PersonRecord): Promise<ErasedPerson> {
  const history = record.sightings.map(({ details }) => details);
  const names = history.flatMap(({ name }) => name ?? []);
  const contacts = [
    ...contactValuesOf(identityOf(record.sightings)),
    ...history.flatMap(({ profiles = [] }) => profiles.map(({ key }) => key)),
  ];
  const shared = await findShared(trx, record, names.map(fullNameKey), contacts);
  const ownNames = names.filter((name) => name.firstName && name.lastName && !shared.has(fullNameKey(name)));

  const resumes = await trx
    .selectFrom('files')
    .select('name')
    .where(
      isAnyOf(
        'id',
        record.sightings.flatMap(({ resumeFileId }) => resumeFileId ?? []),
      ),
    )
    .execute();

  return {
    record,
    traces: [...new Set([...contacts, ...names.flatMap(spellingsOf)])],
    ownTraces: [
      ...new Set([...contacts.filter((value) => !shared.has(value)), ...ownNames.flatMap(spellingsOf)]),
    ],
    resumeNames: resumes.map(({ name }) => name),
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
