import { sql, type RawBuilder } from 'kysely';
import type { CarryOver } from '../../../../platform/database/carry-over';
import { loadRecords } from '../../records/load-records';
import type { Details, Sighting } from '../../records/person-record';
import { pagesOf } from '../forget-mentions';
import { isRedacted } from '../mentions';
import { rewriteRecords } from '../rewrite-records';
import { takeRedactions } from './take-redactions';

interface Later {
  id: string;
  personId: number;
  details: Details;
  resumeText: string | null;
}

/** An erasure leaves no mark in these: it drops a contact, and renames what an edit overruled. */
const CONTACTS = ['emails', 'phones', 'profiles'] as const;
const UNMARKED = [...CONTACTS, 'overruled'].map((list) => `'${list}', details -> '${list}'`).join();

const isShorter = (list: string): RawBuilder<unknown> =>
  sql`jsonb_array_length(kept.details -> ${sql.lit(list)}) < jsonb_array_length(sightings.details -> ${sql.lit(list)})`;

/** A sighting's id is never another's. */
export const redactedRecords: CarryOver = {
  label: 'Profiles and resumes cleaned of erased people',
  keep: /* sql */ `
    select id, case when ${isRedacted('resume_text')} then resume_text end as resume_text,
      jsonb_strip_nulls(jsonb_build_object(${UNMARKED})) || case when ${isRedacted('details')} then details else '{}' end as details
    from sightings where exists (select from erased_keys)
  `,

  async apply(trx, kept) {
    const found = sql<Later>`
      select id, person_id, kept.details, kept.resume_text from sightings join ${kept} using (id)
      where kept.resume_text is not null or ${sql.raw(isRedacted('kept.details'))}
        or ${sql.join(CONTACTS.map(isShorter), sql` or `)} or kept.details -> 'overruled' <> sightings.details -> 'overruled'
    `;
    const changedIds = new Set<number>();
    for await (const rows of pagesOf(trx, found)) {
      const later = new Map(rows.map((row) => [row.id, row]));
      const records = await loadRecords(
        trx,
        rows.map(({ personId }) => personId),
      );
      const changed = await rewriteRecords(trx, records, (record) => ({
        ...record,
        sightings: record.sightings.map((each) => redactedAs(each, later.get(each.id))),
      }));
      for (const { id } of changed) changedIds.add(id);
    }
    return changedIds.size;
  },
};

function redactedAs(sighting: Sighting, later: Later | undefined): Sighting {
  if (!later) return sighting;
  const details = { ...takeRedactions(sighting.details, later.details, true) };
  for (const list of CONTACTS) {
    const left = later.details[list];
    if (left && left.length < (details[list]?.length ?? 0)) Object.assign(details, { [list]: left });
  }
  if (later.details.overruled) details.overruled = later.details.overruled;
  return { ...sighting, details, resumeText: takeRedactions(sighting.resumeText, later.resumeText, true) };
}
