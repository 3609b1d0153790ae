import { incorrectLast, type Person, type WorkFact } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { PREPARED } from '../../platform/database/prepared-reads';
import type { Db } from '../../platform/database/schema';
import { withholdPerson } from './opt-outs/withhold-person';
import { readWorkFacts } from './work-facts/work-facts';

type Row = Omit<Person, 'activeAt' | WorkFact> & Record<WorkFact, string | null> & { activeAt: Date | null };

const MARK = `(select nullif(mark, '') from phone_marks where number = value)`;
const DO_NOT_CALL = `(select true from do_not_call_numbers where number = value)`;

/**
 * In the order of `ids`. People who are no longer in the pool are left out, and so is all that Do not contact
 * withholds. `reveal` is for an admin's logged request.
 */
export async function loadPeople(db: Db, ids: number[], { reveal = false } = {}): Promise<Person[]> {
  if (ids.length === 0) return [];
  // Each part is looked up by key for one person at a time, which needs no statistics to be planned well.
  const contactPoints = (kind: string, fields: string): unknown => sql`
    to_json(array(
      select (
        select json_strip_nulls(json_build_object(${sql.raw(fields)}, 'source', label, 'seenAt', seen_at, 'isByOcr', nullif(is_by_ocr, false)))
        from sources where id = source_id
      )
      from contact_points where person_id = person.id and kind = ${kind} and not is_removed
        and (${reveal} or not is_withheld) order by position
    ))`;
  const { rows } = await sql<Row>`
    select ${PREPARED} person.*,
      ${contactPoints('email', `'address', value`)} as emails,
      ${contactPoints('phone', `'number', value, 'extension', extension, 'kind', phone_kind, 'mark', ${MARK}, 'doNotCall', ${DO_NOT_CALL}`)} as phones,
      (select text from notes where person_id = person.id order by id desc limit 1) as latest_note
    from unnest(${ids}::integer[]) with ordinality as wanted (id, place), lateral (
      select id, name, first_name, last_name, title, company, location, links, skills, summary,
        case when ${reveal} or not exists (
          select from contact_points where person_id = people.id and is_withheld and kind in ('slug', 'member') offset 0
        ) then linkedin_url end as linkedin_url,
        rate, availability, work_authorisation, jobs, education, resume_file_id, active_at, do_not_contact, is_sample
      from people where id = wanted.id limit 1
    ) as person
    order by place
  `.execute(db);

  const people = rows.map((row) => ({
    ...row,
    ...readWorkFacts(row),
    emails: row.emails.map(withIsoDate),
    phones: incorrectLast(row.phones).map(withIsoDate),
    activeAt: row.activeAt?.toISOString() ?? null,
  }));
  return reveal ? people : people.map(withholdPerson);
}

function withIsoDate<T extends { seenAt: string }>(detail: T): T {
  return { ...detail, seenAt: new Date(detail.seenAt).toISOString() };
}
