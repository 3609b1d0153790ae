import { sql } from 'kysely';
import type { CarryOver } from '../../platform/database/carry-over';
import { ERASED_PERSON } from './add-to-run';
import { sentRequests } from './carry-over-sent';
import { endFinishedRuns, stopRuns } from './end-runs';
import { emptyInvitations } from './person-data';
import { becomes } from './status';

const invitations: CarryOver = {
  label: 'Connection requests cancelled',
  keep: `select id, created_at from invitations where status = 'cancelled'`,
  async apply(trx, kept, services) {
    const cancelled = await trx
      .updateTable('invitations')
      .set(becomes('cancelled'))
      .where('status', '=', 'queued')
      .where(sql<boolean>`(id, created_at) in (select id, created_at from ${kept})`)
      .returning('accountId')
      .execute();
    for (const id of new Set(cancelled.map(({ accountId }) => accountId)))
      await endFinishedRuns(trx, services, id);
    return cancelled.length;
  },
};

const invitationRuns: CarryOver = {
  label: 'Submissions of connection requests cancelled',
  keep: `select id, created_at from invitation_runs where stopped_as = 'cancelled'`,
  async apply(trx, kept, services) {
    const { rows } = await sql<{ id: number; accountId: number }>`
      select id, account_id from invitation_runs join ${kept} using (id, created_at)
      where finished_at is null and stopped_as is null
    `.execute(trx);
    for (const { id, accountId } of rows) {
      await stopRuns(trx, { id }, null);
      await endFinishedRuns(trx, services, accountId);
    }
    return rows.length;
  },
};

const erasedRecipients: CarryOver = {
  label: 'Connection requests cleaned of erased people',
  keep: `select id, created_at from invitations where name = '${ERASED_PERSON.name}' and profile_keys = '{}'`,
  apply: (trx, kept) =>
    emptyInvitations(
      trx,
      sql`name <> ${ERASED_PERSON.name} and (id, created_at) in (select id, created_at from ${kept})`,
    ),
};

export const invitationCarryOvers = [erasedRecipients, sentRequests, invitationRuns, invitations];
