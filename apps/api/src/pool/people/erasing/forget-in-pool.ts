import { isDeepStrictEqual } from 'node:util';
import type { KeptOriginal } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { asJson, isAnyOf } from '../../../platform/database/bulk-sql';
import type { Trx } from '../../../platform/database/schema';
import { claimKey, claimsIn } from '../records/claims';
import { loadRecords } from '../records/load-records';
import type { Details, PersonRecord } from '../records/person-record';
import { storeRecords } from '../records/store-records';
import type { ErasedPerson } from './erased-person';
import { mayMention, pagesOf } from './forget-mentions';
import { FREE_TEXTS, redactDetails } from './redact-details';
import { withoutValues } from './without-values';

/** Takes the person out of other people's records, and gives the files that still name them. Their own must be gone. */
export async function forgetInPool(trx: Trx, person: ErasedPerson): Promise<KeptOriginal[]> {
  const { mentions, values, record } = person;
  const ownKeys = values.flatMap(({ use, key }) => (use === 'own' ? key : []));
  const texts = sql.join(
    [...FREE_TEXTS, 'jobs', 'education'].map((field) => sql`details ->> ${sql.lit(field)}`),
  );
  const found = sql<{ personId: number }>`
    select person_id from contact_points where key = any(${ownKeys})
    union select person_id from sightings where ${mayMention(mentions, sql`concat_ws(' ', ${texts}, resume_text)`)}
  `;
  const kept: KeptOriginal[] = [];
  for await (const page of pagesOf(trx, found)) {
    const records = await loadRecords(
      trx,
      page.map(({ personId }) => personId),
    );
    const changed = records.flatMap((before) => {
      const after = before.isSample === record.isSample ? forgetInRecord(person, before) : before;
      return isDeepStrictEqual(after, before) ? [] : after;
    });
    if (changed.length === 0) continue;
    const sightings = changed.flatMap((each) =>
      each.sightings.map(({ id, details, resumeText }) => ({ id, details, resumeText })),
    );
    await sql`
      update sightings set details = change.details, resume_text = "resumeText"
      from json_to_recordset(${asJson(sightings)}) as change (id uuid, details jsonb, "resumeText" text)
      where sightings.id = change.id
    `.execute(trx);
    await storeRecords(trx, changed);
    const before = new Map(
      records.flatMap((each) => each.sightings).map(({ id, resumeText }) => [id, resumeText]),
    );
    const redacted = sightings.filter(({ id, resumeText }) => resumeText !== before.get(id));
    kept.push(
      ...(await findOriginals(
        trx,
        redacted.map(({ id }) => id),
      )),
    );
  }
  return kept;
}

function findOriginals(trx: Trx, sightingIds: string[]): Promise<KeptOriginal[]> {
  return trx
    .selectFrom('sightings')
    .innerJoin('files', 'files.id', 'sightings.resumeFileId')
    .innerJoin('people', 'people.id', 'personId')
    .select(['files.id as fileId', 'files.name as fileName', 'personId', 'people.name'])
    .where(isAnyOf('sightings.id', sightingIds))
    .where('size', '>', 0)
    .orderBy('personId')
    .execute();
}

function forgetInRecord(
  { mentions, values, ownValues, unclaimedValues }: ErasedPerson,
  record: PersonRecord,
): PersonRecord {
  const own = values.filter(({ use }) => use === 'own');
  // An edit names what it overruled by its text, and has to go on overruling the redacted one.
  const renamed = new Map(
    record.sightings
      .flatMap(({ details }) => claimsIn(details))
      .filter(({ field }) => FREE_TEXTS.some((free) => free === field))
      .map(({ field, value }) => [claimKey(field, value), claimKey(field, mentions.redact(value))]),
  );
  const forgetIn = (before: Details): Details => {
    const details = withoutValues(redactDetails(before, mentions), own);
    if (before.overruled)
      details.overruled = before.overruled.map((key) => renamed.get(key) ?? ownValues.redact(key));
    return details;
  };
  // Colleagues' resumes have the office's number too, and a change holds the file back for good.
  const forgetInResume = (text: string): string => {
    const redacted = mentions.redact(text);
    return redacted === text || redacted === unclaimedValues.redact(text) ? text : redacted;
  };
  return {
    ...record,
    sightings: record.sightings.map((each) => ({
      ...each,
      details: forgetIn(each.details),
      resumeText: each.resumeText && forgetInResume(each.resumeText),
    })),
  };
}
