import { distance } from 'fastest-levenshtein';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/database/schema';
import { identityOf, namesOf } from '../merging/identity';
import { wordsOfName, type Name } from '../names/compare-names';
import { formsOf } from '../names/nicknames';
import { loadRecords } from '../records/load-records';
import type { PersonRecord } from '../records/person-record';
import { scannedFamilyNamesOf } from './marks';
import { areAlikeButForOcr } from './resemblance';
import { nameShape } from './shapes';

interface Outline {
  givens: string[];
  surnames: string[];
}

export const hasScan = ({ sightings }: PersonRecord): boolean =>
  sightings.some(({ details }) => details.ocrFields);

const SCANNED = sql`select person_id from sightings where jsonb_exists(details, 'ocrFields')`;
const FLAGGED = sql`select id from people where do_not_contact`;

/** The scans that may be of the `protectedOnes`, and the people marked Do not contact whom the `scans` may be of. */
export async function findMisreadTwins(
  db: Db,
  protectedOnes: PersonRecord[],
  scans: PersonRecord[],
): Promise<{ personId: number; otherId: number }[]> {
  const pairs = [
    ...(await pairByName(db, protectedOnes, SCANNED)),
    ...(await pairByName(db, scans, FLAGGED)),
  ];
  const twins = [];
  for (const { record, other } of pairs)
    if (await areAlikeButForOcr(record, other)) twins.push({ personId: record.id, otherId: other.id });
  return twins;
}

/** No index finds a misread name, so the names of all the `others` are read. They are few beside the pool. */
async function pairByName(
  db: Db,
  records: PersonRecord[],
  others: RawBuilder<unknown>,
): Promise<{ record: PersonRecord; other: PersonRecord }[]> {
  if (records.length === 0) return [];
  const { rows } = await sql<Name & { id: number }>`
    select id, name, first_name, last_name from people where id = any(array(${others})) and last_name is not null
  `.execute(db);
  if (rows.length === 0) return [];
  const known = rows.map((row) => ({ id: row.id, ...outlineOf(row) }));
  const near = records.flatMap((record) => {
    const own = namesOf(identityOf(record.sightings)).map((name) => outlineOf(name, formsOf));
    return known
      .filter((other) => other.id !== record.id && own.some((outline) => isNear(outline, other)))
      .map(({ id }) => ({ record, id }));
  });
  const loaded = await loadRecords(db, [...new Set(near.map(({ id }) => id))]);
  const byId = new Map(loaded.map((other) => [other.id, other]));
  return near.flatMap(({ record, id }) => {
    const other = byId.get(id);
    return other?.isSample === record.isSample ? { record, other } : [];
  });
}

function outlineOf(name: Name, otherForms: (given: string) => string[] = () => []): Outline {
  const words = wordsOfName(name);
  return {
    givens: [words.first, ...otherForms(words.first)].map(nameShape),
    surnames: scannedFamilyNamesOf(words).map(nameShape),
  };
}

/** Only a sieve, so that few records need loading. */
function isNear(a: Outline, b: Outline): boolean {
  const meet = (ones: string[], others: string[]): boolean =>
    ones.some((one) => others.some((other) => distance(one, other) <= Math.min(3, (one.length + 1) / 2)));
  return meet(a.surnames, b.surnames) && meet(a.givens, b.givens);
}
