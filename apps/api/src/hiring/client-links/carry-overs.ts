// A restore must not give a client what a recruiter has since taken away from them.
import { sql } from 'kysely';
import { countChanged, type CarryOver } from '../../platform/database/carry-over';

const KEEP = /* sql */ `
  select entry_id, job_order_id, attached_file_id, struck_lines,
    array(select absorbed_id from merges where person_id = entry.person_id) as absorbed_ids
  from submissions join pipeline_entries entry on entry.id = entry_id
`;

/** Also the entry that a later merge folded into the kept one. */
const IS_SAME = sql`entry.job_order_id = kept.job_order_id
  and (entry.id = kept.entry_id or entry.person_id = any(kept.absorbed_ids))`;

export const struckLines: CarryOver = {
  label: 'Resumes with lines struck for a client',
  needsTable: 'submissions',
  keep: `${KEEP} where struck_lines <> '{}'`,
  apply: (trx, kept) =>
    countChanged(
      trx,
      sql`update submissions set struck_lines = array(select distinct unnest(submissions.struck_lines || kept.struck_lines))
          from ${kept} join pipeline_entries entry on ${IS_SAME}
          where submissions.entry_id = entry.id and not submissions.struck_lines @> kept.struck_lines`,
    ),
};

export const detachedResumes: CarryOver = {
  label: 'Resumes no longer attached for a client',
  needsTable: 'submissions',
  keep: KEEP,
  apply: (trx, kept) =>
    countChanged(
      trx,
      sql`update submissions set attached_file_id = null from ${kept} join pipeline_entries entry on ${IS_SAME}
          where submissions.entry_id = entry.id and submissions.attached_file_id is not null
            and submissions.attached_file_id is distinct from kept.attached_file_id`,
    ),
};
