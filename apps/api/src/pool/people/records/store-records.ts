import { sql, type RawBuilder } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import { insertRows, upsertRows } from '../../../platform/database/insert-rows';
import { computeDuring } from '../../../platform/database/compute-during';
import type { Trx } from '../../../platform/database/schema';
import { insertIndexRows, upsertIndexRows } from '../../search-index/index-people';
import { toIndexRow } from '../../search-index/to-index-row';
import { hasScan } from '../likeness/find-misread-twins';
import { colleagueKey, fullNameKey, shortNameKey } from '../merging/identity';
import {
  pairDuplicates,
  pairMisreadNames,
  pairMisreadTwins,
  unpairDuplicates,
} from '../merging/pair-duplicates';
import { findSeparations } from '../merging/separations';
import { spreadOptOuts, spreadOverMisreadings } from '../opt-outs/spread-opt-outs';
import { buildProfile, type Profile } from './build-profile';
import { contactKey } from './contact-keys';
import type { PersonRecord } from './person-record';
import { searchDocumentOf } from './search-document';

interface Built {
  record: PersonRecord;
  profile: Profile;
}

export async function reservePersonIds(trx: Trx, count: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select nextval('people_id_seq')::integer as id from generate_series(1, ${count})
  `.execute(trx);
  return rows.map(({ id }) => id);
}

/**
 * Writes all that is derived from these people's sightings: their rows, contact points, possible duplicates,
 * search entries, and what opt-outs mean for them. The people with `newIds` have nothing to replace.
 */
export async function storeRecords(
  trx: Trx,
  records: PersonRecord[],
  newIds = new Set<number>(),
): Promise<void> {
  const ids = records.map(({ id }) => id);
  const oldIds = ids.filter((id) => !newIds.has(id));
  if (oldIds.length > 0) {
    await trx.deleteFrom('contactPoints').where(isAnyOf('personId', oldIds)).execute();
    await unpairDuplicates(trx, oldIds);
  }

  const built = records.map((record) => ({ record, profile: buildProfile(record.sightings) }));
  const separations = await findSeparations(trx, oldIds);
  const writeContactPoints = await computeDuring(writePeople(built, oldIds.length === 0).execute(trx), () =>
    insertContactPoints(built),
  );
  const indexRows = await computeDuring(writeContactPoints.execute(trx), () =>
    built.map(({ record, profile }) => toIndexRow(searchDocumentOf(record, profile))),
  );
  const pairing = pairDuplicates(trx, ids, separations);
  const writeIndex = await computeDuring(pairing, () =>
    (oldIds.length === 0 ? insertIndexRows : upsertIndexRows)(indexRows),
  );
  await writeIndex.execute(trx);
  const flagged = records.filter(({ optOut }) => optOut);
  const scans = records.filter(hasScan);
  await pairMisreadNames(trx, scans);
  const hasTwins = await pairMisreadTwins(trx, flagged, scans);
  const { sharingIds, hasScannedPairs } = await pairing;
  const misreadIds = hasScannedPairs || hasTwins ? await spreadOverMisreadings(trx, ids) : [];
  await spreadOptOuts(trx, [...sharingIds, ...misreadIds]);
}

const PERSON_COLUMNS = {
  id: 'integer',
  name: 'text',
  nameKey: 'text',
  colleagueKey: 'text',
  firstName: 'text',
  lastName: 'text',
  title: 'text',
  company: 'text',
  location: 'text',
  linkedinUrl: 'text',
  summary: 'text',
  rate: 'text',
  availability: 'text',
  workAuthorisation: 'text',
  skills: 'jsonb',
  links: 'jsonb',
  jobs: 'jsonb',
  education: 'jsonb',
  resumeFileId: 'uuid',
  activeAt: 'timestamptz',
  doNotContact: 'boolean',
  optedOutAt: 'timestamptz',
  optedOutBy: 'integer',
  optedOutVia: 'integer',
  optOutLiftedAt: 'timestamptz',
  isSample: 'boolean',
};

function writePeople(built: Built[], areNew: boolean): RawBuilder<unknown> {
  const rows = built.map(({ record: { id, optOut, optOutLiftedAt, isSample }, profile }) => ({
    id,
    name: profile.name?.name ?? '',
    nameKey: profile.name && fullNameKey(profile.name),
    colleagueKey: colleagueKey(profile.name, profile.company),
    firstName: profile.name?.firstName,
    lastName: profile.name?.lastName,
    title: profile.title,
    company: profile.company,
    location: profile.location,
    linkedinUrl: profile.linkedinUrl,
    summary: profile.summary,
    rate: profile.rate,
    availability: profile.availability,
    workAuthorisation: profile.workAuthorisation,
    skills: profile.skills,
    links: profile.links,
    jobs: profile.jobs,
    education: profile.education,
    resumeFileId: profile.resumeFileId,
    activeAt: profile.activeAt,
    doNotContact: optOut !== null,
    optedOutAt: optOut?.at,
    optedOutBy: optOut?.by,
    optedOutVia: optOut?.via,
    optOutLiftedAt,
    isSample,
  }));
  return (areNew ? insertRows : upsertRows)('people', PERSON_COLUMNS, rows);
}

const CONTACT_POINT_COLUMNS = {
  personId: 'integer',
  position: 'integer',
  nameKey: 'text',
  kind: 'text',
  value: 'text',
  key: 'text',
  phoneKind: 'text',
  extension: 'text',
  isRemoved: 'boolean',
  isByOcr: 'boolean',
  isWithheld: 'boolean',
  sourceId: 'integer',
};

function insertContactPoints(built: Built[]): RawBuilder<unknown> {
  const rows = built.flatMap(({ record, profile: { name, contactPoints } }) => {
    const nameKey = name ? shortNameKey(name) : '';
    return contactPoints.map((point, position) => ({
      personId: record.id,
      position,
      nameKey,
      key: contactKey(point.kind, point.value),
      isWithheld: record.optOut !== null,
      ...point,
    }));
  });
  return insertRows('contactPoints', CONTACT_POINT_COLUMNS, rows);
}
