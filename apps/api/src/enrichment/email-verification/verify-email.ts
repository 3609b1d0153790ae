import { BUILT_IN_CHECKER, overallVerdict, type EmailCheck, type EmailVerdict } from '@sourcedesk/contracts';
import { objectionTo, type Objection } from '../../pool/people/opt-outs/may-contact';
import { changePool } from '../../pool/people/records/lock-pool';
import type { Services } from '../../platform/services';
import type { Environment } from '../../platform/environment/environment';
import type { Caller } from '../../platform/vendors/vendor';
import { VendorError } from '../../platform/vendors/vendor-error';
import { BuiltInChecker } from './built-in/built-in-checker';
import { freshSince, loadChecks, storeChecks } from './check-store';
import { invalid, unknown, type Finding } from './finding';
import { isRareForm, parseAddress, type Address } from './parse-address';
import type { EmailVendor } from './vendors/email-vendor';
import { EMAIL_VENDORS } from './vendors/email-vendors';

export interface VerifyOptions {
  caller: Caller;
  /** Makes no vendor call. */
  builtInOnly?: boolean;
  /** The ids of vendors to leave out. */
  skipVendors?: readonly string[];
  /** A source's verdict from the last 30 days stands in for asking it again. */
  reuseRecent?: boolean;
}

interface VerificationRow extends EmailCheck {
  /** Absent on the built-in row. */
  vendorId?: string;
  isReused?: boolean;
}

export interface Verification extends EmailVerdict {
  rows: VerificationRow[];
}

const REFUSALS: Partial<Record<Objection, string>> = {
  'do-not-contact': 'Not checked: this address belongs to someone marked Do not contact.',
  erased: 'Not checked: this address belongs to someone who was erased.',
};

const RARE_FORM = 'A quoted mailbox or an IP address is allowed, but is not checked.';

const checkers = new WeakMap<Environment, BuiltInChecker>();

/** Asks the built-in checker and each vendor that is set up. A vendor that fails is a row, not an error. */
export async function verifyEmail(
  services: Services,
  written: string,
  options: VerifyOptions,
): Promise<Verification> {
  const address = parseAddress(written);
  const objection = 'fault' in address ? undefined : await objectionTo(services, { emails: [address.text] });
  const refusal = objection && REFUSALS[objection];
  if (refusal) return conclude(onlyRow(unknown(refusal)));

  const verification = conclude(
    'fault' in address
      ? onlyRow(isRareForm(written) ? unknown(RARE_FORM) : invalid(address.fault))
      : await askSources(services, address, options),
  );
  await services.db
    .insertInto('emailVerifications')
    .values({ userId: options.caller.userId, status: verification.status })
    .execute();
  return verification;
}

type Rows = [builtIn: VerificationRow, ...vendors: VerificationRow[]];

function conclude(rows: Rows): Verification {
  const { status, reason, checkedAt } = overallVerdict(rows) ?? rows[0];
  return { status, reason, checkedAt, rows };
}

async function askSources(services: Services, address: Address, options: VerifyOptions): Promise<Rows> {
  const { db, secretKey, environment } = services;
  const { caller, builtInOnly, skipVendors = [], reuseRecent } = options;
  const stored = reuseRecent ? (await loadChecks(db, [address.text])).get(address.text) : undefined;
  const recent = (source: string): VerificationRow | undefined => {
    const check = stored?.find((row) => row.source === source && row.status !== 'unknown');
    return check && new Date(check.checkedAt) > freshSince() ? { ...check, isReused: true } : undefined;
  };

  const checker = checkers.get(environment) ?? new BuiltInChecker(environment);
  checkers.set(environment, checker);
  const vendors = builtInOnly ? [] : EMAIL_VENDORS.filter(({ id }) => !skipVendors.includes(id));
  const [builtIn, fromVendors] = await Promise.all([
    recent(BUILT_IN_CHECKER) ?? checker.check(address, caller).then(builtInRow),
    Promise.all(
      vendors.map(async (vendor) => {
        const row = recent(vendor.label) ?? (await askVendor(services, vendor, address, caller));
        return row ? [{ ...row, vendorId: vendor.id }] : [];
      }),
    ),
  ]);

  const rows: Rows = [builtIn, ...fromVendors.flat()];
  const news = rows.filter(({ isReused, failure }) => !isReused && !failure);
  if (news.length > 0) {
    // A check takes long enough for its person to be erased meanwhile.
    await changePool(db, async (trx) => {
      const objection = await objectionTo({ db: trx, secretKey }, { emails: [address.text] });
      if (objection !== 'erased') await storeChecks(trx, address.text, news);
    });
  }
  return rows;
}

async function askVendor(
  { vendors }: Services,
  vendor: EmailVendor,
  { mailbox, domain }: Address,
  caller: Caller,
): Promise<VerificationRow | undefined> {
  const client = await vendors.connect(vendor, caller);
  if (!client) return undefined;
  try {
    return rowOf(vendor.label, await vendor.check(client, `${mailbox}@${domain}`));
  } catch (error) {
    if (!(error instanceof VendorError)) throw error;
    return { ...rowOf(vendor.label, unknown(error.summary)), failure: error.kind };
  }
}

function rowOf(source: string, finding: Finding): VerificationRow {
  return { source, ...finding, checkedAt: new Date().toISOString() };
}

const builtInRow = (finding: Finding): VerificationRow => rowOf(BUILT_IN_CHECKER, finding);

const onlyRow = (finding: Finding): Rows => [{ ...builtInRow(finding), isFinal: true }];
