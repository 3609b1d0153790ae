// The one check before any mail, invitation, paid look-up or probe.
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { findErased } from '../erasing/erased-keys';
import { toNewSighting, type NewSighting } from '../merging/new-sighting';
import { findOwners, OwnerIndex, loadOwners } from '../merging/find-owners';
import { contactKeysOf, isNameless } from '../merging/identity';
import { presentIdOf } from '../merging/present-ids';
import type { PersonDraft } from '../person-draft';
import { contactStates, type ContactState } from './contact-states';
import { effectOn } from './spread-opt-outs';
import { ONLY_SCANNED, type OnlyScanned } from './unchecked-scans';

/** Whom an action is aimed at: a record of the pool, or what is known of them, or both. */
export interface Recipient extends PersonDraft {
  personId?: number | null;
  /** LinkedIn slugs and member ids, for a caller that has no links. */
  profileKeys?: string[];
}

export type Objection = 'do-not-contact' | 'erased' | 'sample' | 'unchecked-scan';

type Pool = Pick<Services, 'db' | 'secretKey'>;

/** Ask at the moment of acting, since an answer can be out of date a moment later. */
export async function objectionTo(pool: Pool, recipient: Recipient): Promise<Objection | undefined> {
  return (await objectionsTo(pool, [recipient]))[0];
}

/** One answer for each recipient, in order, from a few statements however many there are. */
export async function objectionsTo(
  { db, secretKey }: Pool,
  recipients: Recipient[],
): Promise<(Objection | undefined)[]> {
  const newSightings = recipients.map(newSightingOf);
  const keysOf = ({ identity }: NewSighting): string[] => contactKeysOf(identity);
  const states = await contactStates(db, newSightings.flatMap(keysOf));
  const statesOf = (newSighting: NewSighting): ContactState[] =>
    keysOf(newSighting).flatMap((key) => states.get(key) ?? []);
  const people = await flagsOf(
    db,
    recipients.flatMap(({ personId }) => personId ?? []),
  );
  const personOf = ({ position }: NewSighting): Flags | undefined =>
    people.get(recipients[position]?.personId ?? 0);

  // A value that has passed to someone else in the pool is theirs now.
  const strangers = newSightings.filter(
    (each) => !personOf(each) && !statesOf(each).some(({ isReal }) => isReal),
  );
  const erased = strangers.length > 0 ? await findErased(db, secretKey, strangers, false) : new Map();
  const isNamedStranger = (each: NewSighting): boolean => !personOf(each) && !isNameless(each.identity);
  const silenced = await mayHaveOptedOut(
    db,
    newSightings.filter(
      (each) => isNamedStranger(each) && statesOf(each).some(({ isAnywhereWithheld }) => isAnywhereWithheld),
    ),
  );

  return newSightings.map((newSighting) => {
    const [person, held] = [personOf(newSighting), statesOf(newSighting)];
    const isFlagged = isNamedStranger(newSighting)
      ? silenced.has(newSighting)
      : held.some(({ isWithheld }) => isWithheld);
    if (person?.doNotContact || isFlagged) return 'do-not-contact';
    if (erased.has(newSighting)) return 'erased';
    const isSample = person ? person.isSample : held.length > 0 && !held.some(({ isReal }) => isReal);
    if (isSample) return 'sample';
    const { slugs, members } = newSighting.identity;
    const isByLink = slugs.size + members.size > 0;
    const isUnchecked = person?.onlyScanned === 'all' || (person?.onlyScanned === 'link' && isByLink);
    return isUnchecked ? 'unchecked-scan' : undefined;
  });
}

function newSightingOf(recipient: Recipient, position: number): NewSighting {
  const newSighting = toNewSighting(recipient, position, false);
  for (const key of recipient.profileKeys ?? []) newSighting.identity.members.add(key);
  return newSighting;
}

interface Flags {
  doNotContact: boolean;
  isSample: boolean;
  onlyScanned: OnlyScanned;
}

/** By the id that was asked for, which may have been merged away since. */
async function flagsOf(db: Db, ids: number[]): Promise<Map<number, Flags>> {
  if (ids.length === 0) return new Map();
  const { rows } = await sql<Flags & { id: number }>`
    select wanted.id, person.* from unnest(${ids}::integer[]) as wanted (id), lateral (
      select do_not_contact, is_sample, ${ONLY_SCANNED} as only_scanned from people
      where id = ${presentIdOf('wanted.id')} limit 1
    ) as person
  `.execute(db);
  return new Map(rows.map(({ id, ...flags }) => [id, flags]));
}

/** Those who would be flagged if they were saved, or whose profile is that of someone flagged. */
async function mayHaveOptedOut(db: Db, newSightings: NewSighting[]): Promise<Set<NewSighting>> {
  const identities = newSightings.map(({ identity }) => identity);
  const { near } = new OwnerIndex(await loadOwners(db, await findOwners(db, identities)));
  return new Set(
    newSightings.filter(({ identity }) => {
      const unsaved = { id: 0, isSample: false, optOut: null, optOutLiftedAt: null, sightings: [], identity };
      const { optOut, withheldKeys } = effectOn(unsaved, near);
      return (
        optOut !== null || withheldKeys.some((key) => identity.slugs.has(key) || identity.members.has(key))
      );
    }),
  );
}
