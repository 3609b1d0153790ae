import { sql } from 'kysely';
import { asJson, isAnyOf } from '../../platform/database/bulk-sql';
import type { Trx } from '../../platform/database/schema';
import { screenNewSightings } from '../people/erasing/erased-keys';
import { ERASED_TEXT } from '../people/erasing/mentions';
import { screenResumes } from '../people/erasing/screen-resumes';
import type { NewSighting } from '../people/merging/new-sighting';
import { withPhoneCountries } from '../people/phones/with-phone-countries';
import { loadRecords } from '../people/records/load-records';
import { storable } from '../people/records/normalise-draft';
import { PARSER_VERSION } from '../people/records/parser-version';
import type { Sighting } from '../people/records/person-record';
import { storeRecords } from '../people/records/store-records';
import type { PoolServices } from '../people/save-people';
import { reviseDetails } from './revise-details';

export interface ReadSighting {
  id: string;
  personId: number;
  isFromVendor: boolean;
  reading: NewSighting;
}

/** For today's parser. Gives how many were still to do. The caller holds the pool's lock. */
export async function storeReadings(
  trx: Trx,
  services: PoolServices,
  readings: Map<string, NewSighting | undefined>,
): Promise<number> {
  const { rows: due } = await sql<Omit<ReadSighting, 'reading'>>`
    update sightings set parser_version = ${PARSER_VERSION}
    where ${isAnyOf('id', [...readings.keys()])} and parser_version < ${PARSER_VERSION}
    returning id, person_id, (select kind = 'vendor' from sources where id = source_id) as is_from_vendor
  `.execute(trx);
  const read = due.flatMap((stored) => {
    const reading = readings.get(stored.id);
    return reading ? { ...stored, reading } : [];
  });
  await reviseSightings(trx, services, read);
  return due.length;
}

/**
 * Puts new readings into their sightings, which keep their id, person, source and date: nobody is merged. Gives those
 * that were not blocked. With `isFalseMatch`, what an erasure took out comes back, but for what screening finds again.
 */
export async function reviseSightings(
  trx: Trx,
  { secretKey }: PoolServices,
  read: ReadSighting[],
  { isFalseMatch = false } = {},
): Promise<Sighting[]> {
  const offered = await withPhoneCountries(
    trx,
    read.map(({ reading }) => reading),
  );
  const screened = await screenResumes(trx, secretKey, offered, false);
  const { newSightings, erased } = await screenNewSightings(trx, secretKey, screened, { kind: 'resume' });
  const records = await loadRecords(
    trx,
    read.map(({ personId }) => personId),
  );

  const changed: (Sighting & { personId: number })[] = [];
  for (const [at, { id, personId, isFromVendor }] of read.entries()) {
    const reading = newSightings[at];
    const record = records.find((each) => each.id === personId);
    const sighting = record?.sightings.find((each) => each.id === id);
    if (!reading || !record || !sighting || erased.has(reading)) continue;
    // Nothing tells what was taken out of the stored text, so any part of the file could bring it back.
    const isRedacted = !isFalseMatch && sighting.resumeText?.includes(ERASED_TEXT);
    const revision = {
      details: isRedacted
        ? sighting.details
        : reviseDetails(sighting.details, reading.details, record, { isFromVendor, isFalseMatch }),
      resumeText: isRedacted ? sighting.resumeText : storable(reading.resume?.text ?? ''),
      rereadId: reading.id === id || isFromVendor ? null : reading.id,
    };
    changed.push({ ...Object.assign(sighting, revision), personId });
  }
  if (changed.length === 0) return [];

  await sql`
    update sightings set details = change.details, resume_text = "resumeText", reread_id = "rereadId"
    from json_to_recordset(${asJson(changed)}) as change (id uuid, details jsonb, "resumeText" text, "rereadId" uuid)
    where sightings.id = change.id
  `.execute(trx);
  await storeRecords(
    trx,
    records.filter(({ id }) => changed.some(({ personId }) => personId === id)),
  );
  return changed;
}
