import type { BatchCounts } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/schema';

export function startingCounts(profiles: number): BatchCounts {
  const none = {
    found: 0,
    suggested: 0,
    notFound: 0,
    blocked: 0,
    unanswered: 0,
    unverified: 0,
    toVerify: 0,
    awaitingPhones: 0,
  };
  return { ...none, profiles, toLookUp: profiles };
}

/** Counts a batch's leads afresh, and keeps the counts on the batch so that the list need not. */
export async function recount(db: Db, batchId: number): Promise<BatchCounts> {
  const { rows } = await sql<{ counts: BatchCounts }>`
    update batches set counts = (
      select jsonb_build_object(
        'profiles', count(*),
        'found', count(*) filter (where outcome = 'found'),
        'suggested', count(*) filter (where outcome = 'suggested'),
        'notFound', count(*) filter (where outcome = 'not-found'),
        'blocked', count(*) filter (where outcome in ('do-not-contact', 'erased')),
        'unanswered', count(*) filter (where outcome = 'unanswered'),
        'uncheckedScans', count(*) filter (where outcome = 'unchecked-scan'),
        'unverified', count(check_failure),
        'toLookUp', count(*) filter (where outcome is null),
        'toVerify', count(*) filter (where step = 'verify'),
        'awaitingPhones', count(*) filter (where awaits_phones)
      )
      from batch_leads where batch_id = ${batchId}
    )
    where id = ${batchId} and not is_expired returning counts
  `.execute(db);
  return rows[0]?.counts ?? startingCounts(0);
}

export function canGoOn(counts: BatchCounts): boolean {
  const { toLookUp, toVerify, unanswered, unverified, suggested = 0, uncheckedScans = 0 } = counts;
  return toLookUp + toVerify + unanswered + unverified + suggested + uncheckedScans > 0;
}
