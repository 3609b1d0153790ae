import type { PersonDetails, User } from '@sourcedesk/contracts';
import { isAnyOf } from '../../platform/database/bulk-sql';
import type { Db } from '../../platform/database/schema';
import { fillingsOf } from '../../platform/feature';
import { signedFilePath } from '../../platform/files/file-links';
import type { Services } from '../../platform/services';
import { careerFacts } from './career-facts';
import { loadPeople } from './load-people';
import { possibleDuplicatesOf } from './merging/list-duplicates';
import { listNotes } from './notes';
import { undoDeadline } from './opt-outs/change-opt-out';
import { hasUncheckedScan } from './opt-outs/unchecked-scans';
import { withholdHistory } from './opt-outs/withhold-person';
import { buildProfile, statedExperience } from './records/build-profile';
import type { Claim } from './records/claims';
import { personNotFound, requireRecord } from './records/load-records';
import { otherValuesOf } from './records/other-values';
import type { Sighting } from './records/person-record';
import { uniqueBy } from './records/unique-by';
import { cleanedCopiesOf, type CleanedCopy } from './resume-files/cleaned-copies';

declare module '../../platform/feature' {
  interface ExtensionPoints {
    /** The parts of a person's page that a higher layer knows. */
    personDetails: (db: Db, personId: number, user: User) => Promise<Partial<PersonDetails>>;
  }
}

type Source = PersonDetails['sources'][number];

export async function loadPersonDetails(
  services: Services,
  id: number,
  user: User,
  { reveal = false } = {},
): Promise<PersonDetails> {
  const { db, secretKey } = services;
  const [person] = await loadPeople(db, [id], { reveal });
  if (!person) throw personNotFound();
  const { sightings, optOut } = await requireRecord(db, id);
  const sources = await loadSources(db, sightings);
  const labelOf = (sighting?: Sighting): string => sources.get(sighting?.sourceId ?? 0)?.label ?? '';

  const withheld = await db
    .selectFrom('contactPoints')
    .select('value')
    .where((eb) => eb.and({ personId: id, isWithheld: true, isRemoved: false }))
    .execute();
  const isShown = ({ value }: Claim): boolean => reveal || !withheld.some((point) => point.value === value);

  const details: PersonDetails = {
    ...person,
    optOut: optOut && {
      at: optOut.at.toISOString(),
      via: optOut.via === id ? null : optOut.via,
      undoUntil: undoDeadline(optOut, user)?.toISOString() ?? null,
    },
    withheldCount: withheld.length,
    hasUncheckedScan: !optOut && (await hasUncheckedScan(db, id)),
    career: careerFacts(person.jobs, new Date(), statedExperience(sightings)),
    otherValues: otherValuesOf(person, sightings)
      .filter(isShown)
      .map(({ sighting, ...claim }) => ({
        ...claim,
        source: labelOf(sighting),
        seenAt: sighting.seenAt.toISOString(),
      })),
    sources: listSources([...sources.values()]),
    resumes: (await loadResumes(db, sightings)).map((resume) => ({
      ...resume,
      path: signedFilePath(secretKey, resume.fileId, { user: user.id, person: id }),
    })),
    notes: await listNotes(db, id, user),
    campaigns: [],
    merges: await loadMerges(db, id, sightings, labelOf),
    possibleDuplicates: await possibleDuplicatesOf(db, id),
  };
  for (const load of fillingsOf(services, 'personDetails')) Object.assign(details, await load(db, id, user));
  return reveal ? details : withholdHistory(details);
}

async function loadSources(db: Db, sightings: Sighting[]): Promise<Map<number, Source>> {
  const rows = await db
    .selectFrom('sources')
    .innerJoin('users', 'users.id', 'userId')
    .select(['sources.id', 'kind', 'label', 'firstName as addedBy', 'seenAt'])
    .where(
      isAnyOf(
        'sources.id',
        sightings.map(({ sourceId }) => sourceId),
      ),
    )
    .orderBy('sources.id', 'desc')
    .execute();
  return new Map(rows.map(({ id, seenAt, ...source }) => [id, { ...source, seenAt: seenAt.toISOString() }]));
}

/** One import stores a source for each of its batches, and a name that we mended is an edit under its file's label. */
function listSources(sources: Source[]): Source[] {
  const isMending = ({ kind, label }: Source): boolean =>
    kind === 'edit' && sources.some((other) => other.kind !== 'edit' && other.label === label);
  return uniqueBy(
    sources.filter((source) => !isMending(source)),
    ({ label, addedBy, seenAt }) => [label, addedBy, seenAt.slice(0, 10)].join(),
  );
}

async function loadResumes(
  db: Db,
  sightings: Sighting[],
): Promise<Omit<PersonDetails['resumes'][number], 'path'>[]> {
  const fileIds = sightings.flatMap(({ resumeFileId }) => resumeFileId ?? []);
  const files = await db.selectFrom('files').selectAll().where(isAnyOf('id', fileIds)).execute();
  const copies = await cleanedCopiesOf(db, fileIds);
  return files
    .sort((a, b) => fileIds.indexOf(b.id) - fileIds.indexOf(a.id))
    .map(({ id, name, size, createdAt }) => ({
      fileId: id,
      name,
      size: size ?? 0,
      uploadedAt: createdAt.toISOString(),
      ...(sightings.some(({ resumeFileId, details }) => resumeFileId === id && details.ocrFields) && {
        isByOcr: true,
      }),
      ...describeCopy(name, copies.get(id)),
    }));
}

function describeCopy(
  original: string,
  copy?: CleanedCopy,
): Partial<PersonDetails['resumes'][number]> | undefined {
  return (
    copy && {
      name: copy.name,
      size: copy.content.length,
      cleanedBecause: copy.reason,
      ...(copy.isOriginalKept && { keptOriginal: original }),
    }
  );
}

async function loadMerges(
  db: Db,
  personId: number,
  sightings: Sighting[],
  labelOf: (sighting?: Sighting) => string,
): Promise<PersonDetails['merges']> {
  const rows = await db
    .selectFrom('merges')
    .leftJoin('users', 'users.id', 'mergedBy')
    .select(['merges.id', 'reason', 'sightingIds', 'firstName as mergedBy', 'mergedAt', 'review'])
    .where('personId', '=', personId)
    .orderBy('merges.id', 'desc')
    .execute();
  return rows.map(({ sightingIds, mergedAt, review, ...merge }) => {
    const brought = sightings.filter(({ id }) => sightingIds.includes(id));
    const { name, linkedinUrl, contactPoints } = buildProfile(brought);
    return {
      ...merge,
      name: name?.name ?? linkedinUrl ?? contactPoints[0]?.value ?? '',
      source: labelOf(brought[0]),
      mergedAt: mergedAt.toISOString(),
      isDoubtful: review === 'doubtful',
    };
  });
}
