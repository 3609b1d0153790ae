import { sql } from 'kysely';
import type { Trx } from '../../database/schema';
import { indexPeople } from '../../search/index-people';
import { fullNameKey, shortNameKey } from '../merging/identity';
import { pairDuplicates } from '../merging/pair-duplicates';
import { buildProfile, type Profile } from './build-profile';
import { asJson, isAnyOf } from './bulk-sql';
import type { PersonRecord } from './person-record';
import { searchDocumentOf } from './search-document';

interface Built {
  record: PersonRecord;
  profile: Profile;
}

export async function reservePersonIds(trx: Trx, count: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select nextval('people_id_seq')::integer as id from generate_series(1, ${count})
  `.execute(trx);
  return rows.map(({ id }) => id);
}

/** Writes all that is derived from these people's sightings: their rows, contact points, possible duplicates and search entries. */
export async function storeRecords(trx: Trx, records: PersonRecord[]): Promise<void> {
  const built = records.map((record) => ({ record, profile: buildProfile(record.sightings) }));
  await upsertPeople(trx, built);
  await replaceContactPoints(trx, built);
  await pairDuplicates(
    trx,
    records.map(({ id }) => id),
  );
  await indexPeople(
    trx,
    built.map(({ record, profile }) => searchDocumentOf(record, profile)),
  );
}

const COLUMN_TYPES = {
  name: 'text',
  nameKey: 'text',
  firstName: 'text',
  lastName: 'text',
  title: 'text',
  company: 'text',
  location: 'text',
  linkedinUrl: 'text',
  summary: 'text',
  skills: 'jsonb',
  links: 'jsonb',
  jobs: 'jsonb',
  education: 'jsonb',
  resumeFileId: 'uuid',
  activeAt: 'timestamptz',
  doNotContact: 'boolean',
  isSample: 'boolean',
};
const COLUMNS = Object.keys(COLUMN_TYPES);
const JSON_COLUMNS = Object.entries(COLUMN_TYPES).map(([key, type]) => `"${key}" ${type}`);

async function upsertPeople(trx: Trx, built: Built[]): Promise<void> {
  const rows = built.map(
    ({ record: { sightings, ...flags }, profile: { name, contactPoints, ...fields } }) => ({
      ...flags,
      ...fields,
      name: name?.name ?? '',
      nameKey: name && fullNameKey(name),
      firstName: name?.firstName,
      lastName: name?.lastName,
    }),
  );
  const columns = sql.join(COLUMNS.map((column) => sql.ref(column)));
  await sql`
    insert into people (id, ${columns})
    select * from json_to_recordset(${asJson(rows)}) as person (id integer, ${sql.raw(JSON_COLUMNS.join())})
    on conflict (id) do update
    set (${columns}) = (${sql.join(COLUMNS.map((column) => sql.ref(`excluded.${column}`)))})
  `.execute(trx);
}

async function replaceContactPoints(trx: Trx, built: Built[]): Promise<void> {
  const rows = built.flatMap(({ record, profile: { name, contactPoints } }) => {
    const holder = { personId: record.id, nameKey: name ? shortNameKey(name) : '' };
    return contactPoints.map((point, position) => ({ ...point, ...holder, position }));
  });
  await trx
    .deleteFrom('contactPoints')
    .where(
      isAnyOf(
        'personId',
        built.map(({ record }) => record.id),
      ),
    )
    .execute();
  await sql`
    insert into contact_points (person_id, position, kind, value, name_key, phone_kind, is_removed, source_id)
    select * from json_to_recordset(${asJson(rows)}) as point (
      "personId" integer, position integer, kind text, value text, "nameKey" text, "phoneKind" text,
      "isRemoved" boolean, "sourceId" integer
    )
  `.execute(trx);
}
