// Which of a person's emails, phones and profiles are theirs alone.
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { findOwners, loadOwners, type Owner } from '../merging/find-owners';
import { contactKeysOf, isNameless, namesOf, type Identity } from '../merging/identity';
import {
  areRelatives,
  echoOf,
  GIVEN_NAME_ECHO,
  isRoleFor,
  mailboxUse,
  phonesAt,
  strangersTo,
} from '../merging/shared-values';
import { wordsOfName } from '../names/compare-names';
import { buildProfile } from '../records/build-profile';
import { contactKey } from '../records/contact-keys';
import type { PersonRecord } from '../records/person-record';
import type { ContactValue } from './mentions';

export interface HeldValue extends ContactValue {
  /** See `contactKey`. */
  key: string;
  /**
   * `own` is theirs alone. `unclaimed` is on no other record, but is of a kind that others use: an office's number,
   * a role mailbox, or a value that an edit took off them. `shared` is in use by someone else in the pool, or a user.
   */
  use: 'own' | 'unclaimed' | 'shared';
  /** The other records that have it. */
  owners: Owner[];
}

export async function judgeValues(trx: Trx, record: PersonRecord, identity: Identity): Promise<HeldValue[]> {
  const values = valuesOf(identity).map((each) => ({ ...each, key: contactKey(each.kind, each.value) }));
  const ids = await findOwners(trx, [{ ...identity, slugs: identity.everSlugs }]);
  const others = await loadOwners(
    trx,
    ids.filter((id) => id !== record.id),
  );
  const { rows: points } = await sql<{ personId: number; key: string; isWithheld: boolean }>`
    select person_id, key, is_withheld from contact_points
    where person_id = any(${others.map(({ id }) => id)}) and not is_removed
  `.execute(trx);
  const current = buildProfile(record.sightings).contactPoints.filter(({ isRemoved }) => !isRemoved);
  const users = await trx.selectFrom('users').select('email').execute();
  const userKeys = users.map(({ email }) => contactKey('email', email.toLowerCase()));

  return values.map((value) => {
    const held = points.filter(({ key }) => key === value.key);
    const owners = others.filter(
      ({ id, isSample }) => isSample === record.isSample && held.some(({ personId }) => personId === id),
    );
    // Recruiters put their own address on candidates and their resumes.
    if (userKeys.includes(value.key) && echoOf(value.key, identity) === 0)
      return { ...value, owners, use: 'shared' };
    if (owners.length === 0) {
      const isCurrent = current.some((point) => contactKey(point.kind, point.value) === value.key);
      return { ...value, owners, use: isPersonal(value, identity, isCurrent) ? 'own' : 'unclaimed' };
    }
    // Their opt-out ends with their record, so a value that it withheld from others has to go with them.
    const wasWithheld =
      record.optOut !== null &&
      held.every(({ isWithheld }) => isWithheld) &&
      owners.every(({ optOut }) => !optOut);
    return {
      ...value,
      owners,
      use: wasWithheld || isNamedAfter(identity, value, owners) ? 'own' : 'shared',
    };
  });
}

export function valuesOf({ emails, phones, everSlugs, members }: Identity): ContactValue[] {
  return [
    ...[...emails].map((value) => ({ kind: 'email' as const, value })),
    ...[...phones].map((value) => ({ kind: 'phone' as const, value })),
    ...[...everSlugs].map((value) => ({ kind: 'slug' as const, value })),
    ...[...members].map((value) => ({ kind: 'member' as const, value })),
  ];
}

export function isPersonal(
  { kind, key }: Omit<HeldValue, 'use' | 'owners'>,
  person: Identity,
  isCurrent: boolean,
): boolean {
  if (kind === 'email') return !isRoleFor(key, person) && (isCurrent || echoOf(key, person) > 0);
  if (kind !== 'phone') return contactKeysOf(person).includes(key);
  return isCurrent && !phonesAt(key, person).some((phone) => phone.kind === 'work' || phone.extension);
}

/** john.okafor@ stays John's, though a row once gave it to Jane. jokafor@ may be any Okafor's, or Jane's by marriage. */
function isNamedAfter(
  person: Identity,
  { kind, key }: Omit<HeldValue, 'use' | 'owners'>,
  owners: Owner[],
): boolean {
  const others = owners.map(({ identity }) => identity);
  if (kind !== 'email' || isNameless(person) || strangersTo(person, others).length < others.length)
    return false;
  const mayBeFamily = (other: Identity): boolean =>
    areRelatives(person, other) || initialsOf(other).some((initial) => initialsOf(person).includes(initial));
  if (echoOf(key, person) < GIVEN_NAME_ECHO && others.some(mayBeFamily)) return false;
  return mailboxUse(key, person, others) === 'own';
}

const initialsOf = (person: Identity): string[] =>
  namesOf(person).map((name) => wordsOfName(name).first.charAt(0));
