import { DAY_MS } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Db, Trx } from '../../../platform/database/schema';
import { problemOf } from '../../../channels/unipile/failures';
import {
  getProfile,
  listNewestConnections,
  listPendingInvitations,
} from '../../../channels/unipile/invitation-calls';
import { lockQueue, updateQueue } from '../queue/lock-queue';
import type { Effort } from '../queue/pace';
import { hasAnyKey, keysOf } from '../recipient';
import { becomes, REASONS, staysUnknown } from '../status';
import type { InvitationRow } from '../tables';
import { isFinal } from './failures';
import type { StepContext } from './step-context';

/** The gateway advises reading the connections only a few times a day. */
export const CHECK_EVERY_MS = DAY_MS / 4;
const WATCH_FOR_MS = 30 * DAY_MS;
const RETRY_MS = 15 * 60_000;

/** What LinkedIn says, by profile key. */
interface Evidence {
  pending: string[];
  connected: string[];
  /** The ids of unanswered requests that are certainly in neither list. */
  absent: number[];
}

/** Compares our records with LinkedIn's: it notices accepted requests, settles unanswered ones and drops needless ones. */
export async function checkWithLinkedIn(context: StepContext): Promise<Effort> {
  const { db } = context.services;
  const open = await openInvitations(db, context);
  const overdue = open.filter(
    (invitation) => invitation.status === 'unconfirmed' && deadlineOf(context, invitation) <= Date.now(),
  );
  const evidence: Evidence = { pending: [], connected: [], absent: [] };
  const settle = (isComplete: boolean): Promise<void> =>
    db.transaction().execute(async (trx) => {
      const { now } = await lockQueue(trx, context.account.id);
      await apply(trx, context, evidence, overdue);
      await updateQueue(trx, context.account.id, {
        checkAt: await nextCheck(trx, context),
        ...(isComplete && { checkedAt: now }),
      });
    });

  try {
    await gather(context, evidence, overdue);
  } catch (error) {
    if (isFinal(problemOf(error))) await settle(false);
    else if (context.failures >= 2) {
      // A list that stays unreadable must not stop the sending.
      await updateQueue(db, context.account.id, { checkAt: new Date(Date.now() + RETRY_MS) });
    }
    throw error;
  }
  await settle(true);
  return 'list';
}

function openInvitations(db: Db, { account }: StepContext): Promise<InvitationRow[]> {
  return db
    .selectFrom('invitations')
    .selectAll()
    .where('accountId', '=', account.id)
    .where('settledAt', 'is', null)
    .execute();
}

function deadlineOf({ settings }: StepContext, { attemptedAt }: InvitationRow): number {
  return (attemptedAt?.getTime() ?? 0) + settings.confirmMinutes * 60_000;
}

/** Pending ones are read first, so that a request accepted between the two reads shows in one of them. */
async function gather(context: StepContext, evidence: Evidence, overdue: InvitationRow[]): Promise<void> {
  const inDoubt = await context.services.db
    .selectFrom('invitations')
    .select('id')
    .where('accountId', '=', context.account.id)
    .where(
      sql<boolean>`(status = 'queued' or (status in ('unconfirmed', 'failed') and attempted_at > ${new Date(Date.now() - WATCH_FOR_MS)}))`,
    )
    .limit(1)
    .executeTakeFirst();
  const pending =
    (inDoubt ?? overdue[0]) ? await listPendingInvitations(context) : { people: [], isWhole: false };
  evidence.pending = pending.people.flatMap(keysOf);
  evidence.connected = (await listNewestConnections(context, await unseenSince(context))).flatMap(keysOf);

  const listed = new Set([...evidence.pending, ...evidence.connected]);
  for (const { id, profileId, profileKeys } of overdue) {
    if (!profileId || profileKeys.some((key) => listed.has(key))) continue;
    // Only the newest connections were read, so the person's own profile has the last word.
    const profile = await getProfile(context, profileId);
    if (profile.networkDistance === 'FIRST_DEGREE') evidence.connected.push(profileId);
    else if (profile.pendingInvitation === 'sent') evidence.pending.push(profileId);
    else if (pending.isWhole) evidence.absent.push(id);
  }
}

/** A day before the last check, since a connection may be dated only by its day. */
async function unseenSince({ services, account }: StepContext): Promise<Date | undefined> {
  const { checkedAt } = await services.db
    .selectFrom('invitationQueues')
    .select('checkedAt')
    .where('accountId', '=', account.id)
    .executeTakeFirstOrThrow();
  return checkedAt ? new Date(checkedAt.getTime() - DAY_MS) : undefined;
}

async function apply(
  trx: Trx,
  { account }: StepContext,
  { pending, connected, absent }: Evidence,
  overdue: InvitationRow[],
): Promise<void> {
  const own = trx.updateTable('invitations').where('accountId', '=', account.id);
  const attempted = own.where('attemptedAt', 'is not', null);
  await attempted
    .set({ ...becomes('accepted'), acceptedAt: new Date() })
    .where('status', 'in', ['sent', 'unconfirmed', 'failed'])
    .where(hasAnyKey(connected))
    .execute();
  await attempted
    .set(becomes('sent'))
    .where('status', 'in', ['unconfirmed', 'failed'])
    .where(hasAnyKey(pending))
    .execute();
  const queued = own.where('status', '=', 'queued');
  await queued.set(becomes('skipped', REASONS.connected)).where(hasAnyKey(connected)).execute();
  await queued.set(becomes('skipped', REASONS.pending)).where(hasAnyKey(pending)).execute();

  const unanswered = own.where('status', '=', 'unconfirmed');
  await unanswered.set(becomes('failed', REASONS.notListed)).where(isAnyOf('id', absent)).execute();
  await unanswered
    .set(staysUnknown())
    .where(
      isAnyOf(
        'id',
        overdue.map(({ id }) => id),
      ),
    )
    .execute();
}

async function nextCheck(trx: Trx, context: StepContext): Promise<Date | null> {
  const unanswered = (await openInvitations(trx, context)).filter(({ status }) => status === 'unconfirmed');
  if (unanswered.length > 0)
    return new Date(Math.min(...unanswered.map((each) => deadlineOf(context, each))));
  const watched = await trx
    .selectFrom('invitations')
    .select('id')
    .where('accountId', '=', context.account.id)
    .where('status', '<>', 'accepted')
    .where('attemptedAt', '>', new Date(Date.now() - WATCH_FOR_MS))
    .limit(1)
    .executeTakeFirst();
  return watched ? new Date(Date.now() + CHECK_EVERY_MS) : null;
}
