import type { TextApproval } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import type { Approval } from './approved-text';

const unionOf = (...lists: (string[] | null | undefined)[]): string[] => [
  ...new Set(lists.flatMap((list) => list ?? [])),
];

/** A strike stands until someone who has seen it lifts it: a colleague who approves at the same time does not. */
export function approve(
  stored: Approval | undefined,
  { fileId, seen, strike, lift }: TextApproval,
): Approval {
  const struck = new Set(stored?.struckLines);
  for (const id of lift) struck.delete(id);
  for (const id of strike) struck.add(id);
  return {
    approvedFileId: fileId,
    approvedLines: unionOf(seen).filter((id) => !struck.has(id)),
    struckLines: [...struck],
  };
}

export function combineApprovals(kept: Approval, dropped: Approval): Approval {
  return {
    approvedFileId: kept.approvedFileId ?? dropped.approvedFileId,
    approvedLines:
      (kept.approvedLines ?? dropped.approvedLines) && unionOf(kept.approvedLines, dropped.approvedLines),
    struckLines: unionOf(kept.struckLines, dropped.struckLines),
  };
}

/** An undo brings back the approval from before the merge, which lacks what was struck while the two were one. */
export async function keepStrikes(trx: Trx, restoredId: number, stayedId: number): Promise<void> {
  await sql`
    update submissions set struck_lines = array(select distinct unnest(submissions.struck_lines || other.struck_lines))
    from pipeline_entries entry
      join pipeline_entries stayed using (job_order_id) join submissions other on other.entry_id = stayed.id
    where submissions.entry_id = entry.id and entry.person_id = ${restoredId}
      and stayed.person_id = ${stayedId}
      and submissions.approved_lines && other.struck_lines
  `.execute(trx);
}
