// Whether a row is about someone who was erased, or has a value of theirs.
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/schema';
import { HttpError } from '../../../platform/http/http-error';
import type { SecretKey } from '../../../platform/environment/secret-key';
import { readScan } from '../likeness/read-scan';
import { hasMarksOf } from '../likeness/resemblance';
import type { NewSighting } from '../merging/new-sighting';
import { identityIn, identityOf } from '../merging/identity';
import type { PersonSource } from '../person-draft';
import { contactKey } from '../records/contact-keys';
import type { Details, PersonRecord } from '../records/person-record';
import { askAboutValues, isProfile, rowKeys, type Finding } from './block-return';
import { ErasedHashes, layoutsIn } from './erased-hashes';
import { askAboutValuesAsFirstHashed, keysWorthProbing } from './first-layout';
import { ERASED_VALUE, stripNewSighting } from './without-values';

/** How surely a new sighting is someone who was erased: by their row, id or profile, or by a name with an email or phone. */
export type ErasedMatch = 'certain' | 'by-own-contact' | 'by-shared-contact';

interface Verdict {
  isTheirRow: boolean;
  findings: Finding[];
  /** It is a scan that resembles them. */
  isLookalike?: boolean;
}

/** Any one of these among the erased keys means that this very person was erased. */
export function certainHashesOf(secretKey: SecretKey, { isSample, sightings }: PersonRecord): string[] {
  const hashes = new ErasedHashes(secretKey, isSample);
  const identity = identityOf(sightings);
  const rows = rowKeys(
    identity,
    sightings.map(({ id }) => id),
    [],
  );
  const profiles = [...identity.slugs, ...identity.members];
  return [
    ...[...rows, ...profiles.map((key) => `value ${key} own`)].map((key) => hashes.of(key, 'current')),
    ...[...rows, ...profiles.map((key) => `profile ${key}`)].map((key) => hashes.of(key, 'first')),
  ];
}

/** The new sightings that are blocked. An erased person's profile is, under any name, since acting on it reaches them. */
export async function findErased(
  db: Db,
  secretKey: SecretKey,
  newSightings: NewSighting[],
  isSample: boolean,
): Promise<Map<NewSighting, ErasedMatch>> {
  const erased = new Map<NewSighting, ErasedMatch>();
  for (const [newSighting, verdict] of await judge(db, new ErasedHashes(secretKey, isSample), newSightings)) {
    const match = matchOf(verdict, true);
    if (match) erased.set(newSighting, match);
  }
  return erased;
}

/** For saving: the new sightings, in order and without erased people's own values, and which of them are blocked. */
export async function screenNewSightings(
  db: Db,
  secretKey: SecretKey,
  offered: NewSighting[],
  { kind }: Pick<PersonSource, 'kind'>,
): Promise<{ newSightings: NewSighting[]; erased: Map<NewSighting, ErasedMatch> }> {
  const verdicts = await judge(db, new ErasedHashes(secretKey, kind === 'sample'), offered);
  const ownIn = (verdict?: Verdict): Finding[] => verdict?.findings.filter(({ isOwn }) => isOwn) ?? [];
  const keyOf = (finding: Finding): string => contactKey(finding.kind, finding.value);
  // A value that has passed to someone else in the pool is theirs now.
  const passedOn = await keysInPool(db, [...verdicts.values()].flatMap(ownIn).map(keyOf));

  const erased = new Map<NewSighting, ErasedMatch>();
  const newSightings = offered.map((whole) => {
    const verdict = verdicts.get(whole);
    const values = ownIn(verdict).filter((finding) => !passedOn.has(keyOf(finding)));
    const newSighting = values.length > 0 ? stripNewSighting(whole, values) : whole;
    // A file can have a link in the wrong row. A vendor's answer is the profile itself.
    const match = verdict && matchOf(verdict, kind === 'vendor');
    if (match) erased.set(newSighting, match);
    return newSighting;
  });
  return { newSightings, erased };
}

/** For screening details that will not be saved as they are. */
export function asNewSighting(details: Details): NewSighting {
  return { id: '', position: 0, details, identity: identityIn(details), warnings: [] };
}

/** For an edit, which would otherwise make an erased person's email, phone or profile usable again. */
export async function refuseErasedValues(
  db: Db,
  secretKey: SecretKey,
  details: Details,
  isSample: boolean,
): Promise<void> {
  const { newSightings } = await screenNewSightings(db, secretKey, [asNewSighting(details)], {
    kind: isSample ? 'sample' : 'edit',
  });
  const [erased] = newSightings[0]?.erasedValues ?? [];
  if (erased) throw new HttpError(409, `"${erased.value}" ${ERASED_VALUE}, so it cannot be added.`);
}

/** A misread scan can get past an erasure. Its correction is screened as the resume would have been. */
export async function refuseErasedPerson(
  db: Db,
  secretKey: SecretKey,
  details: Details,
  isSample: boolean,
): Promise<void> {
  if ((await findErased(db, secretKey, [asNewSighting(details)], isSample)).size > 0)
    throw new HttpError(
      409,
      'These are the details of someone who was erased. If the scan is theirs, erase this record too.',
    );
}

function matchOf(
  { isTheirRow, findings, isLookalike }: Verdict,
  trustsProfile: boolean,
): ErasedMatch | undefined {
  const isTheirProfile = (each: Finding): boolean =>
    isProfile(each) && each.isOwn && (each.fitsName || trustsProfile);
  if (isTheirRow || findings.some(isTheirProfile)) return 'certain';
  const fitting = findings.filter(({ fitsName }) => fitsName);
  if (fitting.length === 0 && !isLookalike) return undefined;
  return fitting.some(({ isOwn }) => isOwn) ? 'by-own-contact' : 'by-shared-contact';
}

/** Only for the new sightings that have something to do with an erased person. */
async function judge(
  db: Db,
  hashes: ErasedHashes,
  newSightings: NewSighting[],
): Promise<Map<NewSighting, Verdict>> {
  const verdicts = new Map<NewSighting, Verdict>();
  const verdictOn = (newSighting: NewSighting): Verdict => {
    const verdict = verdicts.get(newSighting) ?? { isTheirRow: false, findings: [] };
    verdicts.set(newSighting, verdict);
    return verdict;
  };

  for (const layout of await layoutsIn(db)) {
    const inPool = layout === 'first' && (await keysInPool(db, newSightings.flatMap(keysWorthProbing)));
    const questions = newSightings.map((newSighting) => {
      const rows = rowKeys(
        newSighting.identity,
        [newSighting.id],
        newSighting.poolId ? [newSighting.poolId] : [],
      );
      const values = inPool ? askAboutValuesAsFirstHashed(newSighting, inPool) : askAboutValues(newSighting);
      return {
        keys: [...rows, ...values.keys],
        answer: (has: (key: string) => boolean) => ({
          newSighting,
          isTheirRow: rows.some(has),
          next: values.answer(has),
        }),
      };
    });
    const answers = await hashes.ask(db, layout, questions);
    const findings = (
      await hashes.ask(
        db,
        layout,
        answers.flatMap(({ next }) => next),
      )
    ).values();
    for (const { newSighting, isTheirRow, next } of answers) {
      if (isTheirRow) verdictOn(newSighting).isTheirRow = true;
      for (const finding of next.flatMap(() => findings.next().value ?? []))
        if (finding.isOwn || finding.fitsName) verdictOn(newSighting).findings.push(finding);
    }
    if (layout === 'first') continue;
    for (const newSighting of newSightings) {
      const scan = readScan(newSighting.details, newSighting.resume?.text ?? '');
      if (scan && (await hasMarksOf(scan, (marks) => hashes.find(db, marks))))
        verdictOn(newSighting).isLookalike = true;
    }
  }
  return verdicts;
}

async function keysInPool(db: Db, keys: string[]): Promise<Set<string>> {
  if (keys.length === 0) return new Set();
  const { rows } = await sql<{ key: string }>`
    select key from unnest(${keys}::text[]) as wanted (key)
    where exists (select from contact_points where key = wanted.key and not is_removed offset 0)
  `.execute(db);
  return new Set(rows.map(({ key }) => key));
}
