import type { Db } from '../database/schema';
import { findErased } from '../people/erasing/erased-keys';
import { toArrival } from '../people/merging/arrival';
import type { Services } from '../services';
import type { SecretKey } from '../settings/secret-key';

/** Why an address must not be checked, if that is so. */
export async function whyOffLimits(
  { db, secretKey }: Services,
  address: string,
): Promise<string | undefined> {
  if (await anyHolder(db, address, { doNotContact: true })) {
    return 'Not checked: this address belongs to someone marked Do not contact.';
  }
  return (await wasErased(db, secretKey, address))
    ? 'Not checked: this address belongs to someone who was erased.'
    : undefined;
}

/** False once the mailbox has passed to someone else in the pool. */
export async function wasErased(db: Db, secretKey: SecretKey, address: string): Promise<boolean> {
  const erased = await findErased(db, secretKey, [toArrival({ emails: [address] }, 0, false)], false);
  return erased.size > 0 && !(await anyHolder(db, address));
}

async function anyHolder(db: Db, address: string, flags: { doNotContact?: true } = {}): Promise<boolean> {
  const holder = await db
    .selectFrom('contactPoints')
    .innerJoin('people', 'people.id', 'contactPoints.personId')
    .select('people.id')
    .where((eb) => eb.and({ value: address, isRemoved: false, ...flags }))
    .limit(1)
    .executeTakeFirst();
  return holder !== undefined;
}
