import type { MergeReason } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { asJson, isAnyOf } from '../../database/bulk-sql';
import type { Trx } from '../../database/schema';

export interface NewMerge {
  personId: number;
  absorbedId: number | null;
  reason: MergeReason;
  mergedBy?: number;
  sightingIds: string[];
}

/** Tables whose rows simply follow a person into a merge. */
const FOLLOWERS = ['sightings', 'notes', 'merges'];

/** Notes what each merge brings, hands it to the person who is kept, and deletes the absorbed people. */
export async function recordMerges(trx: Trx, merges: NewMerge[]): Promise<void> {
  if (merges.length === 0) return;
  await sql`
    insert into merges (person_id, absorbed_id, reason, merged_by, sighting_ids, note_ids, campaign_contacts)
    select merge.*,
      array(select id from notes where person_id = "absorbedId"),
      to_jsonb(array(
        select to_jsonb(contact) || jsonb_build_object('run', (select run from campaigns where id = campaign_id))
        from campaign_contacts contact where person_id = "absorbedId"
      ))
    from json_to_recordset(${asJson(merges)}) as merge (
      "personId" integer, "absorbedId" integer, reason text, "mergedBy" integer, "sightingIds" uuid[]
    )
  `.execute(trx);

  const absorbing = merges.filter(({ absorbedId }) => absorbedId !== null);
  if (absorbing.length === 0) return;
  const absorbedIds = absorbing.flatMap(({ absorbedId }) => absorbedId ?? []);
  const keptIds = absorbing.map(({ personId }) => personId);
  const keptId = sql`(${keptIds}::integer[])[array_position(${absorbedIds}::integer[], person_id)]`;
  const isAbsorbed = isAnyOf('personId', absorbedIds);

  for (const table of FOLLOWERS) {
    await sql`update ${sql.table(table)} set person_id = ${keptId} where ${isAbsorbed}`.execute(trx);
  }
  // Where both were in one campaign, the row of the person who is kept stands.
  await sql`
    insert into campaign_contacts (campaign_id, person_id, rank, matched_skills, match_reason, badge)
    select campaign_id, ${keptId}, rank, matched_skills, match_reason, badge from campaign_contacts where ${isAbsorbed}
    on conflict do nothing
  `.execute(trx);
  await trx.deleteFrom('people').where(isAnyOf('id', absorbedIds)).execute();
}
