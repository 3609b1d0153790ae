import type { KeptOriginal } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Trx } from '../../../platform/database/schema';
import { loadRecords } from '../records/load-records';
import type { Details, PersonRecord } from '../records/person-record';
import type { ErasedPerson } from './erased-person';
import { mayMention, pagesOf } from './forget-mentions';
import { FREE_TEXTS, redactDetails, redactedClaimKeys } from './redact-details';
import { rewriteRecords } from './rewrite-records';
import { withoutValues } from './without-values';

/** All of a sighting in which someone else can be named. */
export const SIGHTING_TEXT = sql<string>`concat_ws(' ', ${sql.join(
  [...FREE_TEXTS, 'jobs', 'education'].map((field) => sql`details ->> ${sql.lit(field)}`),
)}, resume_text)`;

/** Takes the person out of other people's records, and gives the files that still name them. Their own must be gone. */
export async function forgetInPool(trx: Trx, person: ErasedPerson): Promise<KeptOriginal[]> {
  const { mentions, values, record } = person;
  const ownKeys = values.flatMap(({ use, key }) => (use === 'own' ? key : []));
  const found = sql<{ personId: number }>`
    select person_id from contact_points where key = any(${ownKeys})
    union select person_id from sightings where ${mayMention(mentions, SIGHTING_TEXT)}
  `;
  const kept: KeptOriginal[] = [];
  for await (const page of pagesOf(trx, found)) {
    const records = await loadRecords(
      trx,
      page.map(({ personId }) => personId),
    );
    const changed = await rewriteRecords(trx, records, (before) =>
      before.isSample === record.isSample ? forgetInRecord(person, before) : before,
    );
    if (changed.length === 0) continue;
    const sightings = changed.flatMap((each) => each.sightings);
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
  const renamed = redactedClaimKeys(record, mentions);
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
