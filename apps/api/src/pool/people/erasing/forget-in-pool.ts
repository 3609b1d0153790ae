import { isDeepStrictEqual } from 'node:util';
import { WORK_FACTS, type KeptOriginal } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { asJson } from '../../../platform/database/bulk-sql';
import type { Trx } from '../../../platform/database/schema';
import { claimKey, claimsIn } from '../records/claims';
import { loadRecords } from '../records/load-records';
import type { Details, PersonRecord } from '../records/person-record';
import { storeRecords } from '../records/store-records';
import { discardPlainOriginals } from '../resume-files/originals';
import type { ErasedPerson } from './erased-person';
import { mayMention, pagesOf } from './forget-mentions';
import { withoutValues } from './without-values';

/** What sources wrote freely about someone else. */
export const FREE_TEXTS = ['summary', 'headline', 'title', ...WORK_FACTS] as const;

/** Takes the person out of other people's records, and gives the files that still name them. Their own must be gone. */
export async function forgetInPool(trx: Trx, person: ErasedPerson): Promise<KeptOriginal[]> {
  const { mentions, values, record } = person;
  const ownKeys = values.flatMap(({ use, key }) => (use === 'own' ? key : []));
  const texts = sql.join(FREE_TEXTS.map((field) => sql`details ->> ${sql.lit(field)}`));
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
    const redacted = changed
      .flatMap((each) => each.sightings)
      .filter(({ id, resumeText }) => resumeText !== before.get(id));
    kept.push(...(await discardPlainOriginals(trx, redacted)));
  }
  return kept;
}

function forgetInRecord({ mentions, values, ownValues }: ErasedPerson, record: PersonRecord): PersonRecord {
  const own = values.filter(({ use }) => use === 'own');
  // An edit names what it overruled by its text, and has to go on overruling the redacted one.
  const renamed = new Map(
    record.sightings
      .flatMap(({ details }) => claimsIn(details))
      .filter(({ field }) => FREE_TEXTS.some((free) => free === field))
      .map(({ field, value }) => [claimKey(field, value), claimKey(field, mentions.redact(value))]),
  );
  const forgetIn = (before: Details): Details => {
    const details = withoutValues(before, own);
    for (const field of FREE_TEXTS) if (before[field]) details[field] = mentions.redact(before[field]);
    if (before.overruled)
      details.overruled = before.overruled.map((key) => renamed.get(key) ?? ownValues.redact(key));
    return details;
  };
  return {
    ...record,
    sightings: record.sightings.map((each) => ({
      ...each,
      details: forgetIn(each.details),
      resumeText: each.resumeText && mentions.redact(each.resumeText),
    })),
  };
}
