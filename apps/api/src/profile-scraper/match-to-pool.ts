import type { ProfileResult, WebResult } from '@sourcedesk/contracts';
import { isAnyOf } from '../database/bulk-sql';
import { findErased } from '../people/erasing/erased-keys';
import { toArrival } from '../people/merging/arrival';
import type { Services } from '../services';

/** Marks the people who are in the talent pool, and leaves out those who were erased from it. */
export async function matchToPool(
  { db, secretKey }: Services,
  profiles: Map<string, WebResult>,
): Promise<ProfileResult[]> {
  const found = [...profiles].map(([key, result], position) => ({
    key,
    result,
    arrival: toArrival({ linkedinUrls: [result.url] }, position, false),
  }));
  const erased = await findErased(
    db,
    secretKey,
    found.map(({ arrival }) => arrival),
    false,
  );
  const holders = await db
    .selectFrom('contactPoints')
    .innerJoin('people', 'people.id', 'contactPoints.personId')
    .select(['value', 'personId', 'doNotContact'])
    .where(isAnyOf('value', [...profiles.keys()]))
    .where('kind', 'in', ['slug', 'member'])
    .execute();
  return found
    .filter(({ arrival }) => !erased.has(arrival))
    .map(({ key, result }) => {
      const { personId, doNotContact } = holders.find(({ value }) => value === key) ?? {};
      return { ...result, personId, doNotContact };
    });
}
