import type { PersonJob } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { PREPARED } from '../../platform/database/prepared-reads';
import type { Db } from '../../platform/database/schema';
import { presentIdOf } from '../../pool/people/merging/present-ids';
import { withholdNote, REJECTION_JSON } from './rejection';
import { STAGE_ORDER } from './stages';

/** One statement for a page of people. Each entry carries the id that was asked for, even if it was merged away. */
export async function jobsOfPeople(db: Db, personIds: number[]): Promise<PersonJob[]> {
  const { rows } = await sql<PersonJob & { doNotContact: boolean | null }>`
    select ${PREPARED} wanted.id as person_id, job_order_id, job.*, stage, pipeline_stages.name as stage_name, category,
      ${REJECTION_JSON} as rejection,
      case when rejection_note is not null then (select do_not_contact from people where id = entry.person_id) end
        as do_not_contact
    from unnest(${[...new Set(personIds)]}::integer[]) as wanted (id), lateral (
      select * from pipeline_entries
      where person_id = ${presentIdOf('wanted.id')} offset 0
    ) as entry, lateral (
      select title, status, (select name from clients where id = client_id) as client
      from job_orders where id = job_order_id limit 1
    ) as job, pipeline_stages
    where pipeline_stages.key = stage
    order by category <> 'placed', rejected_by is not null or status = 'closed', ${STAGE_ORDER} desc, moved_at desc
  `.execute(db);
  return rows.map(({ doNotContact, ...entry }) =>
    doNotContact ? { ...entry, rejection: withholdNote(entry.rejection) } : entry,
  );
}
