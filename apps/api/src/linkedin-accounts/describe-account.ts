import type { ConnectionStatus, LinkedInAccountDetails } from '@sourcedesk/contracts';
import type { Db } from '../database/schema';
import type { Services } from '../services';
import { unipile } from '../unipile/unipile';
import { pauseOf } from './account-state';
import { findAttempt, type LinkAttempt } from './link-attempts';
import { findOwnAccount } from './usable-account';

/** During a hosted sign-in the user is away on the gateway's page, so there is nothing here to wait for. */
const isConnecting = (attempt?: LinkAttempt): boolean =>
  attempt?.step === 'plugin' || attempt?.step === 'code';

export async function connectionStatusOf(db: Db, userId: number): Promise<ConnectionStatus> {
  // In this order, a link that completes in between is never read as an attempt that ended with no account.
  const attempt = await findAttempt(db, userId);
  const account = await findOwnAccount(db, userId);
  return {
    is_connecting: isConnecting(attempt),
    is_active: account?.status === 'active',
    needs_code: attempt?.step === 'code' || undefined,
    failure: attempt?.failure ?? undefined,
  };
}

export async function detailsOf({ db, vendors }: Services, userId: number): Promise<LinkedInAccountDetails> {
  const attempt = await findAttempt(db, userId);
  const account = await findOwnAccount(db, userId);
  const isActive = account?.status === 'active';
  const pause = isActive ? pauseOf(account) : undefined;
  return {
    is_active: isActive,
    is_connecting: isConnecting(attempt),
    has_salesnavigator: isActive && account.hasSalesNavigator,
    has_recruiter: isActive && account.hasRecruiter,
    status: isActive ? 'active' : account ? 'dropped' : 'none',
    name: account?.name,
    drop_reason: account?.dropReason ?? undefined,
    pause: pause && { until: pause.until.toISOString(), reason: pause.reason },
    is_gateway_set_up: (await vendors.setupOf(unipile)).isSetUp,
  };
}
