import { HOSTED_RETURN_PATH, type HostedReturn } from '@sourcedesk/contracts';
import { hashOf } from '../accounts/sessions';
import type { Db } from '../database/schema';
import { HttpError } from '../http/http-error';
import type { Services } from '../services';
import { createHostedLink, readAccount, type GatewayAccount } from '../unipile/account-calls';
import { problemOf } from '../unipile/failures';
import { unipile } from '../unipile/unipile';
import { ATTEMPT_MS, findAttempt, newSecret, recordStep, type LinkAttempt } from './link-attempts';
import { saveLink } from './save-link';
import { renewOrCreate } from './sign-in-steps';

/** How far the gateway's clock may lag behind ours. */
const CLOCK_SKEW_MS = 2 * 60_000;

const NOT_YOUR_SIGN_IN = 'This sign-in has expired, or it was started by someone else. Please start again.';
const NOT_YOUR_ACCOUNT = 'That account does not come from your sign-in. Please start again.';

/** Gives the address of the gateway's sign-in page. */
export async function startHostedSignIn(services: Services, userId: number, origin: string): Promise<string> {
  const client = await services.vendors.require(unipile, { userId });
  const request = {
    state: newSecret(),
    returnUrl: origin + HOSTED_RETURN_PATH,
    expiresAt: new Date(Date.now() + ATTEMPT_MS),
  };
  const url = await renewOrCreate(services, userId, (gatewayId) =>
    createHostedLink(client, request, gatewayId),
  );
  await recordStep(services.db, userId, { step: 'hosted', secretHash: hashOf(request.state) });
  return url;
}

/** The answer has passed through the browser, so each part is checked. After an outage it can be sent again. */
export async function finishHostedSignIn(
  services: Services,
  userId: number,
  { state = '', account_id: gatewayId, error_title: errorTitle }: HostedReturn,
): Promise<void> {
  const attempt = await findAttempt(services.db, userId);
  if (attempt?.step !== 'hosted') throw new HttpError(409, NOT_YOUR_SIGN_IN);
  if (errorTitle || !gatewayId)
    throw new HttpError(409, `The sign-in did not finish${errorTitle ? `: ${errorTitle}` : '.'}`);
  if (attempt.secretHash !== hashOf(state)) throw new HttpError(409, NOT_YOUR_SIGN_IN);

  const client = await services.vendors.require(unipile, { userId });
  const found = await readAccount(client, gatewayId).catch((error: unknown) => {
    throw problemOf(error) === 'dropped' ? new HttpError(409, NOT_YOUR_ACCOUNT) : error;
  });
  if (!(await comesFrom(services.db, attempt, found))) throw new HttpError(409, NOT_YOUR_ACCOUNT);
  await saveLink(services, userId, found);
}

/** It is the user's own link renewed, or one that nobody has held and that is no older than this sign-in. */
async function comesFrom(
  db: Db,
  { ownerId, startedAt }: LinkAttempt,
  found: GatewayAccount,
): Promise<boolean> {
  const holders = await db
    .selectFrom('linkedinAccounts')
    .select('ownerId')
    .where('gatewayId', '=', found.id)
    .execute();
  if (holders.length > 0) return holders.every((holder) => holder.ownerId === ownerId);
  const isBeingRemoved = await db
    .selectFrom('gatewayRemovals')
    .select('gatewayId')
    .where('gatewayId', '=', found.id)
    .executeTakeFirst();
  const isOlder = Date.parse(found.created_at ?? '') < startedAt.getTime() - CLOCK_SKEW_MS;
  return !isBeingRemoved && !isOlder && (found.provider ?? 'linkedin').toLowerCase() === 'linkedin';
}
