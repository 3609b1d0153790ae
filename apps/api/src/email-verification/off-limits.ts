import { findErased } from '../people/erasing/erased-keys';
import { toArrival } from '../people/merging/arrival';
import type { Services } from '../services';

/** Why an address must be neither checked nor remembered, if that is so. */
export async function whyOffLimits(
  { db, secretKey }: Services,
  address: string,
): Promise<string | undefined> {
  const holders = await db
    .selectFrom('contactPoints')
    .innerJoin('people', 'people.id', 'contactPoints.personId')
    .select((eb) => eb.fn.agg<boolean | null>('bool_or', ['people.doNotContact']).as('doNotContact'))
    .where('value', '=', address)
    .where('isRemoved', '=', false)
    .executeTakeFirstOrThrow();
  if (holders.doNotContact) return 'Not checked: this address belongs to someone marked Do not contact.';
  if (holders.doNotContact === false) return undefined;

  const erased = await findErased(db, secretKey, [toArrival({ emails: [address] }, 0, false)], false);
  return erased.size > 0 ? 'Not checked: this address belongs to someone who was erased.' : undefined;
}
