import { DAY_MS, type InvitationSettings } from '@sourcedesk/contracts';
import { isAnyOf } from '../../platform/database/bulk-sql';
import type { Db, Trx } from '../../platform/database/schema';
import type { LinkedAccount } from '../../channels/linkedin-accounts/tables';
import { objectionTo, type Objection } from '../../pool/people/opt-outs/may-contact';
import { UNCHECKED_SCAN } from '../../pool/people/opt-outs/unchecked-scans';
import type { Services } from '../../platform/services';
import { allKeysOf, type Recipient } from './recipient';
import { REASONS } from './status';

const OBJECTIONS: Record<Objection, string> = {
  'do-not-contact': REASONS.doNotContact,
  erased: REASONS.erased,
  sample: REASONS.sample,
  'unchecked-scan': UNCHECKED_SCAN,
};

export interface Sender {
  services: Services;
  account: LinkedAccount;
  settings: InvitationSettings;
}

const oldestThatBlocks = ({ colleagueDays }: InvitationSettings): Date =>
  new Date(Date.now() - colleagueDays * DAY_MS);

/** Everything in our own records that speaks against a request, and the keys to claim if nothing does. */
export async function screenRecipient(
  db: Db,
  sender: Sender,
  recipient: Recipient,
): Promise<{ profileKeys: string[]; objection?: string }> {
  const profileKeys = await allKeysOf(db, recipient);
  const objection = await objectionTo(
    { ...sender.services, db },
    { personId: recipient.personId, profileKeys },
  );
  if (objection) return { profileKeys, objection: OBJECTIONS[objection] };
  return { profileKeys, objection: await earlierRequest(db, sender, profileKeys) };
}

async function earlierRequest(
  db: Db,
  { account, settings }: Sender,
  keys: string[],
): Promise<string | undefined> {
  const claim = await db
    .selectFrom('invitationClaims as claim')
    .innerJoin('users', 'users.id', 'claim.ownerId')
    .innerJoin('invitations', 'invitations.id', 'invitationId')
    .select(['claim.ownerId', 'claimedAt', 'firstName', 'status'])
    .where(isAnyOf('profileKey', keys))
    .where((eb) =>
      eb.or([
        eb('claim.ownerId', '=', account.ownerId),
        eb('memberId', '=', account.memberId),
        eb('claimedAt', '>', oldestThatBlocks(settings)),
      ]),
    )
    .orderBy('claimedAt')
    .executeTakeFirst();
  if (!claim) return undefined;

  const who = claim.ownerId === account.ownerId ? 'You' : `Your colleague ${claim.firstName}`;
  const day = claim.claimedAt.toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
  if (claim.status === 'skipped') return `${who} had already invited this person by ${day}.`;
  const isCertain = claim.status === 'sent' || claim.status === 'accepted';
  return `${who} ${isCertain ? 'invited' : 'may have invited'} this person on ${day}.`;
}

/** Takes the right to invite this person. A second claim breaks a unique index, and so undoes its transaction. */
export async function claimRecipient(
  trx: Trx,
  { account, settings }: Sender,
  invitationId: number,
  keys: string[],
): Promise<void> {
  await trx
    .updateTable('invitationClaims')
    .set({ isLatest: false })
    .where(isAnyOf('profileKey', keys))
    .where('claimedAt', '<=', oldestThatBlocks(settings))
    .execute();
  const { ownerId, memberId } = account;
  await trx
    .insertInto('invitationClaims')
    .values(keys.map((profileKey) => ({ profileKey, ownerId, memberId, invitationId })))
    .execute();
}

/** Only for a request that is known not to have gone out. */
export async function releaseClaim(trx: Trx, invitationId: number): Promise<void> {
  await trx.deleteFrom('invitationClaims').where('invitationId', '=', invitationId).execute();
}
