import type { Updateable } from 'kysely';
import type { Trx } from '../../database/schema';
import { problemOf } from '../../unipile/failures';
import { getProfile, invite, type Profile } from '../../unipile/invitation-calls';
import { VendorError } from '../../vendors/vendor-error';
import { releaseClaim, screenRecipient } from '../claims';
import { checkWithin, lockQueue } from '../queue/lock-queue';
import type { Effort } from '../queue/pace';
import { becomes, REASONS } from '../status';
import type { InvitationRow, InvitationTables } from '../tables';
import { CHECK_EVERY_MS } from './check-step';
import { recordIntent, updateQueued } from './record-intent';
import { isFinal, MAX_TRIES, summaryOf, type Turn } from './turn';

type Changes = Updateable<InvitationTables['invitations']>;

export async function sendInvitation(turn: Turn, invitation: InvitationRow): Promise<Effort> {
  const { db } = turn.services;
  // Someone who must not be contacted should not see a visit to their profile either.
  const { objection } = await screenRecipient(db, turn, invitation);
  if (objection || !invitation.profileId) {
    await updateQueued(db, invitation.id, becomes('skipped', objection ?? REASONS.noProfile));
    return 'nothing';
  }

  const profile = await readProfile(turn, invitation, invitation.profileId);
  const intent = profile && (await recordIntent(turn, invitation.id, profile));
  if (!intent) return 'person';

  try {
    await invite(turn, profile.id, intent.note);
  } catch (error) {
    await recordOutcome(turn, invitation, (trx) => outcomeOfFailure(trx, invitation, error));
    const problem = problemOf(error);
    if (isFinal(problem) || problem === 'conflict') return 'person';
    throw error;
  }
  await recordOutcome(turn, invitation, () => Promise.resolve(becomes('sent')));
  return 'person';
}

/** A search or a pool record may give any of a person's ids. The profile gives the one that invitations take. */
async function readProfile(
  turn: Turn,
  invitation: InvitationRow,
  profileId: string,
): Promise<Profile | undefined> {
  const { db } = turn.services;
  await updateQueued(db, invitation.id, { readAt: new Date() });
  try {
    return await getProfile(turn, profileId);
  } catch (error) {
    await updateQueued(db, invitation.id, retryOrFail(invitation, error));
    if (isFinal(problemOf(error))) return undefined;
    throw error;
  }
}

/** For a request that is known not to have gone out. A dropped account or a bad key is not its fault. */
function retryOrFail({ tries }: InvitationRow, error: unknown): Changes {
  const problem = problemOf(error);
  if (problem === 'not-found') return becomes('failed', 'LinkedIn has no such profile.');
  const triesNow = tries + (problem === 'outage' || problem === 'pushback' ? 1 : 0);
  if (isFinal(problem) || triesNow === MAX_TRIES) return becomes('failed', summaryOf(error));
  return { ...becomes('queued'), tries: triesNow };
}

async function outcomeOfFailure(trx: Trx, invitation: InvitationRow, error: unknown): Promise<Changes> {
  if (!(error instanceof VendorError) || error.facts.mayHaveHappened) {
    await checkWithin(trx, invitation.accountId, 0);
    return becomes('unconfirmed', REASONS.noAnswer);
  }
  // They have a request from this account already, so the claim stays.
  if (problemOf(error) === 'conflict') return { ...becomes('skipped', REASONS.pending), attemptedAt: null };

  await releaseClaim(trx, invitation.id);
  const run = await trx
    .selectFrom('invitationRuns')
    .select('stoppedAs')
    .where('id', '=', invitation.runId)
    .executeTakeFirstOrThrow();
  return {
    ...(run.stoppedAs === 'cancelled' ? becomes('cancelled') : retryOrFail(invitation, error)),
    attemptedAt: null,
  };
}

/** Also after the lease was lost: an answer is better than the next worker's doubt, though not than its proof. */
function recordOutcome(
  { services }: Turn,
  { id, accountId }: InvitationRow,
  decide: (trx: Trx) => Promise<Changes>,
): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    await lockQueue(trx, accountId);
    const { status } = await trx
      .selectFrom('invitations')
      .select('status')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (status === 'sent' || status === 'accepted') return;
    await trx
      .updateTable('invitations')
      .set(await decide(trx))
      .where('id', '=', id)
      .execute();
    await checkWithin(trx, accountId, CHECK_EVERY_MS);
  });
}
