import { PERSON_LIMITS } from '@sourcedesk/contracts';
import type { Trx } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import { screenNewSightings, type ErasedMatch } from './erasing/erased-keys';
import { screenResumes } from './erasing/screen-resumes';
import { toNewSighting, type NewSighting } from './merging/new-sighting';
import { findKnownPeople, findSeenBefore } from './merging/find-known-people';
import { contactKeysOf, isNameless } from './merging/identity';
import { Matcher, sightingIdsOf, type Match } from './merging/matcher';
import { recordRepeats, withStoredIds } from './merging/repeats';
import { repeatsExport } from './merging/repeats-export';
import { storeClusters } from './merging/store-clusters';
import { recordOptOuts } from './opt-outs/change-opt-out';
import type { PersonDraft, PersonSource, SaveOutcome } from './person-draft';
import { withPhoneCountries } from './phones/with-phone-countries';
import { lockPool } from './records/lock-pool';
import { uniqueBy } from './records/unique-by';
import { restateFacts } from './work-facts/restate-facts';

export type PoolServices = Pick<Services, 'secretKey' | 'features'>;

/** Matching compares a draft with all in its batch who share a mailbox, so a batch must stay small. */
const BATCH_SIZE = 500;

const UNIDENTIFIED = 'There is no name, email address, phone number or LinkedIn profile to tell who this is.';
const ERASED = 'This person was erased from the talent pool and cannot be added again.';
const NAME_ALONE =
  'This opt-out has no email, phone or profile, so no namesake in the pool was marked. Merge them under Possible Duplicates if they are the same person.';
const OVERFULL = `${PERSON_LIMITS.sightings} different rows already belong to this one person. Check for a LinkedIn link or email address that is repeated by mistake.`;

/**
 * Adds the drafts to the pool, one record per person, by the rules in docs/talent-pool.md.
 * Gives one outcome for each draft, in order. Other changes to people wait until `trx` ends.
 */
export async function savePeople(
  trx: Trx,
  services: PoolServices,
  drafts: PersonDraft[],
  source: PersonSource,
): Promise<SaveOutcome[]> {
  const newSightings = drafts.map((draft, position) =>
    toNewSighting(draft, position, source.kind === 'sample'),
  );
  await lockPool(trx);
  return saveNewSightings(trx, services, newSightings, source);
}

/** The same, for a caller that normalised its drafts beforehand and holds the pool's lock. */
export async function saveNewSightings(
  trx: Trx,
  services: PoolServices,
  newSightings: NewSighting[],
  source: PersonSource,
): Promise<SaveOutcome[]> {
  const outcomes: SaveOutcome[] = [];
  for (let start = 0; start < newSightings.length; start += BATCH_SIZE) {
    const batch = await withPhoneCountries(trx, newSightings.slice(start, start + BATCH_SIZE));
    outcomes.push(...(await saveBatch(trx, services, await withStoredIds(trx, batch), source)));
  }
  return outcomes;
}

async function saveBatch(
  trx: Trx,
  services: PoolServices,
  offered: NewSighting[],
  source: PersonSource,
): Promise<SaveOutcome[]> {
  const isSample = source.kind === 'sample';
  const screened = await screenResumes(trx, services.secretKey, offered, isSample);
  const { newSightings, erased } = await screenNewSightings(trx, services.secretKey, screened, source);
  const personIds = await findSeenBefore(trx, newSightings);
  const unseen = uniqueBy(newSightings, ({ id }) => id).filter(({ id }) => !personIds.has(id));
  const repeats = new Map(newSightings.flatMap((each) => (personIds.has(each.id) ? [[each.id, each]] : [])));
  const known = await findKnownPeople(trx, unseen);

  const matcher = new Matcher(known, unseen, isSample);
  const refusals = new Map<string, SaveOutcome>();
  for (const newSighting of unseen) {
    const exportedId = known.ownerOfId.get(newSighting.poolId ?? 0);
    const exported = exportedId ? known.records.find(({ id }) => id === exportedId) : undefined;
    if (exported && repeatsExport(newSighting, exported)) {
      personIds.set(newSighting.id, exported.id);
      // An export is our own word. It vouches for the person, and not for all that was added to them.
      const [first] = exported.sightings;
      if (first) repeats.set(first.id, newSighting);
      continue;
    }
    const match = matcher.bestMatch(newSighting);
    const refusal = refusalOf(newSighting, match, erased.get(newSighting));
    if (refusal) refusals.set(newSighting.id, refusal);
    else matcher.place(newSighting, match);
  }

  const { changed } = matcher;
  for (const { id, sightings } of await storeClusters(trx, services, changed, source)) {
    for (const sighting of sightings) personIds.set(sighting.id, id);
  }
  // A row that the pool has seen before adds nobody, but its "no" stands, and so do its new work facts.
  const placed = new Set(changed.flatMap((cluster) => cluster.newSightings));
  const repeated = newSightings.filter((newSighting) => !placed.has(newSighting));
  await recordRepeats(trx, repeats, source);
  await restateFacts(trx, repeated, source);
  await recordOptOuts(
    trx,
    repeated
      .filter(({ details }) => details.doNotContact)
      .flatMap(({ id }) => personIds.get(id) ?? [])
      .map((id) => matcher.survivorOf(id)),
  );
  const founders = new Set(
    changed.flatMap(({ records, newSightings }) => (records[0] ? [] : [newSightings[0]])),
  );

  return newSightings.map((newSighting) => {
    const personId = personIds.get(newSighting.id);
    const { erasedValues } = newSighting;
    if (personId === undefined)
      return {
        erasedValues,
        ...(refusals.get(newSighting.id) ?? { outcome: 'skipped', reason: UNIDENTIFIED }),
      };
    const outcome = founders.has(newSighting) ? 'created' : 'merged';
    const isByNameAlone =
      outcome === 'created' &&
      newSighting.details.doNotContact &&
      contactKeysOf(newSighting.identity).length === 0;
    const warnings = isByNameAlone ? [...newSighting.warnings, NAME_ALONE] : newSighting.warnings;
    return { outcome, personId: matcher.survivorOf(personId), warnings, erasedValues };
  });
}

function refusalOf(newSighting: NewSighting, match?: Match, erased?: ErasedMatch): SaveOutcome | null {
  const { identity, warnings } = newSighting;
  // A profile or id in the pool outweighs an email or phone that its owner shared with an erased namesake.
  // So does any stored match, where others use that email or phone too.
  const isSomeoneElse =
    match?.reason === 'id' ||
    match?.reason === 'profile' ||
    (erased === 'by-shared-contact' && match?.cluster.records[0] !== undefined);
  if (erased === 'certain' || (erased && !isSomeoneElse)) return { outcome: 'blocked', reason: ERASED };
  // An anonymous resume is known by its file.
  if (isNameless(identity) && contactKeysOf(identity).length === 0 && !hasCareerOnFile(newSighting)) {
    return { outcome: 'skipped', reason: [UNIDENTIFIED, ...warnings].join(' ') };
  }
  if (
    match &&
    sightingIdsOf(match.cluster).length >= PERSON_LIMITS.sightings &&
    !addsOptOut(newSighting, match)
  ) {
    return { outcome: 'skipped', reason: OVERFULL };
  }
  return null;
}

const hasCareerOnFile = ({ resume, details }: NewSighting): boolean =>
  Boolean(resume?.text && details.jobs?.length);

/** No limit turns away a "no" that is news. */
function addsOptOut({ details, identity }: NewSighting, { cluster }: Match): boolean {
  if (!details.doNotContact) return false;
  const isFlagged =
    cluster.records.some(({ optOut }) => optOut && !optOut.by && !optOut.via) ||
    cluster.newSightings.some((earlier) => earlier.details.doNotContact);
  const knownKeys = contactKeysOf(cluster.identity);
  return !isFlagged || contactKeysOf(identity).some((key) => !knownKeys.includes(key));
}
