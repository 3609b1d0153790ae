import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { asJson } from '../../../platform/database/bulk-sql';
import type { Trx } from '../../../platform/database/schema';
import type { PersonRecord } from '../records/person-record';
import { storeRecords } from '../records/store-records';

/** Changes sightings' details and resume text in place, with all that is derived from them. Gives those that changed. */
export async function rewriteRecords(
  trx: Trx,
  records: PersonRecord[],
  rewrite: (record: PersonRecord) => PersonRecord,
): Promise<PersonRecord[]> {
  const changed = records.flatMap((before) => {
    const after = rewrite(before);
    return isDeepStrictEqual(after, before) ? [] : after;
  });
  if (changed.length === 0) return [];
  const sightings = changed.flatMap((each) =>
    each.sightings.map(({ id, details, resumeText }) => ({ id, details, resumeText })),
  );
  await sql`
    update sightings set details = change.details, resume_text = "resumeText"
    from json_to_recordset(${asJson(sightings)}) as change (id uuid, details jsonb, "resumeText" text)
    where sightings.id = change.id
  `.execute(trx);
  await storeRecords(trx, changed);
  return changed;
}
