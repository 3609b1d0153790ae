// LinkedIn lists only what is pending, so nothing else tells of a request that was since withdrawn or declined.
import { sql } from 'kysely';
import { countChanged, ifPresent, type CarryOver, type Kept } from '../../platform/database/carry-over';
import type { Trx } from '../../platform/database/schema';
import { endFinishedRuns } from './end-runs';
import { REASONS } from './status';

const IS_UNANSWERED = sql`kept.status in ('sending', 'unconfirmed')`;
const OUTCOME_COLUMNS = sql`profile_id, profile_keys, status, reason, updated_at, read_at, attempted_at, settled_at, accepted_at`;

/** The requests come back with their claims, so that nobody is invited twice and the caps count them. */
export const sentRequests: CarryOver = {
  label: 'Connection requests sent',
  keep: /* sql */ `
    select invitations.*, run.created_at as run_created_at, run.status as run_status, run.finished_at,
      fingerprint, search_url, next_skip, send_number, ${ifPresent('run', 'is_from_sequence', 'boolean')},
      (select jsonb_agg(claim) from invitation_claims claim where invitation_id = invitations.id) as claims
    from invitations join invitation_runs run on run.id = run_id where attempted_at is not null
  `,

  async apply(trx, kept, services) {
    await addRuns(trx, kept);
    const count = await addRequests(trx, kept);
    if (count === 0) return 0;
    await addClaims(trx, kept);
    for (const { accountId } of await trx.selectFrom('invitationQueues').select('accountId').execute())
      await endFinishedRuns(trx, services, accountId);
    return count;
  },
};

/** As ended ones, since what they still had to send is later work. */
async function addRuns(trx: Trx, kept: Kept): Promise<void> {
  const ofKnownAccount = sql`${kept} where (account_id, owner_id) in (select id, owner_id from linkedin_accounts)`;
  await sql`
    insert into invitation_queues (account_id) select distinct account_id from ${ofKnownAccount} on conflict do nothing
  `.execute(trx);
  await sql`
    insert into invitation_runs (
      id, owner_id, account_id, fingerprint, search_url, next_skip, send_number, is_from_sequence, created_at, finished_at, status
    ) overriding system value
    select distinct run_id, owner_id, account_id, fingerprint, search_url, next_skip, send_number,
      is_from_sequence is true, run_created_at, coalesce(finished_at, now()),
      case when finished_at is null then 'cancelled' else run_status end
    from ${ofKnownAccount} on conflict do nothing
  `.execute(trx);
}

function addRequests(trx: Trx, kept: Kept): Promise<number> {
  return countChanged(
    trx,
    sql`
      insert into invitations (
        id, run_id, owner_id, account_id, name, headline, profile_url, created_at, person_id, ${OUTCOME_COLUMNS}
      ) overriding system value
      select kept.id, run_id, run.owner_id, run.account_id, name, headline, profile_url, kept.created_at,
        (select min(person_id) from contact_points where key = any(profile_keys) and not is_removed),
        profile_id, profile_keys,
        case when ${IS_UNANSWERED} then 'unconfirmed' else kept.status end,
        case when ${IS_UNANSWERED} then ${REASONS.unknowable} else reason end,
        updated_at, read_at, attempted_at, coalesce(settled_at, now()), accepted_at
      from ${kept} join invitation_runs run on (run.id, run.created_at) = (run_id, run_created_at)
      on conflict (id) do update set (${OUTCOME_COLUMNS}) = (select ${OUTCOME_COLUMNS} from (select excluded.*) as later)
      where invitations.created_at = excluded.created_at and invitations.attempted_at is null
    `,
  );
}

async function addClaims(trx: Trx, kept: Kept): Promise<void> {
  const claims = sql`
    select claim.* from ${kept} join invitations using (id, created_at),
      jsonb_populate_recordset(null::invitation_claims, claims) as claim
  `;
  await sql`
    update invitation_claims stored set is_latest = false from (${claims}) as later
    where later.profile_key = stored.profile_key and later.claimed_at > stored.claimed_at
  `.execute(trx);
  await sql`insert into invitation_claims ${claims} on conflict do nothing`.execute(trx);
}
