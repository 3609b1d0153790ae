import type { CookieLink } from '@sourcedesk/contracts';
import { HttpError } from '../http/http-error';
import type { Services } from '../services';
import { signInWithCookies, solveCheckpoint, type SignInStep } from '../unipile/account-calls';
import { problemOf } from '../unipile/failures';
import { unipile } from '../unipile/unipile';
import { VendorError } from '../vendors/vendor-error';
import { findAttempt, recordStep } from './link-attempts';
import { recordingFailure, renewOrCreate } from './sign-in-steps';
import { saveLink } from './save-link';

const CODE_CHECKPOINTS = ['2FA', 'OTP', 'OTP_OR_IN_APP_VALIDATION'];

const COOKIES_REFUSED =
  "LinkedIn did not accept this browser's sign-in. Sign out of LinkedIn and in again, then connect once more.";
const NEEDS_HOSTED_PAGE =
  'LinkedIn asks for a check that the plugin cannot pass. In Sourcedesk, choose "Sign in without the plugin".';

/** The cookies go to the gateway and nowhere else. */
export function linkWithCookies(services: Services, userId: number, cookies: CookieLink): Promise<void> {
  return recordingFailure(services, userId, async () => {
    const client = await services.vendors.require(unipile, { userId });
    const step = await renewOrCreate(services, userId, (gatewayId) =>
      signInWithCookies(client, cookies, gatewayId),
    ).catch((error: unknown) => {
      throw problemOf(error) === 'dropped' ? new HttpError(422, COOKIES_REFUSED) : error;
    });
    await follow(services, userId, step);
  });
}

/** After a wrong code or an outage, the user may enter one again. */
export async function submitCode(services: Services, userId: number, code: string): Promise<void> {
  const intentId = (await findAttempt(services.db, userId))?.intentId;
  if (!intentId) throw new HttpError(409, 'LinkedIn is no longer waiting for a code. Please connect again.');
  const client = await services.vendors.require(unipile, { userId });
  const step = await solveCheckpoint(client, intentId, code).catch((error: unknown) => {
    if (!(error instanceof VendorError) || error.kind !== 'rejected') throw error;
    throw new HttpError(422, 'LinkedIn did not accept that code. Check it, or cancel and connect again.');
  });
  await recordingFailure(services, userId, () => follow(services, userId, step));
}

async function follow(services: Services, userId: number, step: SignInStep): Promise<void> {
  if (!('checkpoint' in step)) return saveLink(services, userId, step);
  if (!CODE_CHECKPOINTS.includes(step.checkpoint.type)) throw new HttpError(409, NEEDS_HOSTED_PAGE);
  return recordStep(services.db, userId, { step: 'code', intentId: step.intent_id });
}
