import { sql } from 'kysely';
import type { Trx } from '../../database/schema';
import type { PersonSource } from '../person-draft';
import { asJson } from './bulk-sql';
import { storable } from './normalise-draft';
import type { Sighting } from './person-record';

export function addSource(
  trx: Trx,
  { kind, label, userId }: PersonSource,
): Promise<Pick<Sighting, 'sourceId' | 'seenAt'>> {
  return trx
    .insertInto('sources')
    .values({ kind, label: storable(label), userId })
    .returning(['id as sourceId', 'seenAt'])
    .executeTakeFirstOrThrow();
}

export async function addSightings(trx: Trx, sightings: (Sighting & { personId: number })[]): Promise<void> {
  await sql`
    insert into sightings (id, person_id, source_id, position, details, resume_file_id, resume_text)
    select * from json_to_recordset(${asJson(sightings)}) as sighting (
      id uuid, "personId" integer, "sourceId" integer, position integer, details jsonb,
      "resumeFileId" uuid, "resumeText" text
    )
  `.execute(trx);
}

export async function moveSightings(trx: Trx, ids: string[], personId: number): Promise<void> {
  await sql`update sightings set person_id = ${personId} where id = any(${ids})`.execute(trx);
}
