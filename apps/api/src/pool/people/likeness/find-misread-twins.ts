import { distance } from 'fastest-levenshtein';
import { sql } from 'kysely';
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

/**
 * The scans that may be of the `protectedOnes`, and the people marked Do not contact whom the `scans` may be of.
 * No index finds a misread name, so all names on the other side are read. They are few beside the pool.
 */
export async function findMisreadTwins(
  db: Db,
  protectedOnes: PersonRecord[],
  scans: PersonRecord[],
): Promise<{ personId: number; otherId: number }[]> {
  const candidates: { record: PersonRecord; otherId: number }[] = [];
  for (const [records, others] of [
    [protectedOnes, SCANNED],
    [scans, FLAGGED],
  ] as const) {
    if (records.length === 0) continue;
    const { rows } = await sql<Name & { id: number }>`
      select id, name, first_name, last_name from people where id = any(array(${others})) and last_name is not null
    `.execute(db);
    if (rows.length === 0) continue;
    const known = rows.map((row) => ({ id: row.id, ...outlineOf(row) }));
    for (const record of records) {
      const own = namesOf(identityOf(record.sightings)).map((name) => outlineOf(name, formsOf));
      for (const other of known)
        if (other.id !== record.id && own.some((outline) => isNear(outline, other)))
          candidates.push({ record, otherId: other.id });
    }
  }

  const loaded = await loadRecords(db, [...new Set(candidates.map(({ otherId }) => otherId))]);
  const byId = new Map(loaded.map((other) => [other.id, other]));
  const twins = [];
  for (const { record, otherId } of candidates) {
    const other = byId.get(otherId);
    if (other && (await areAlikeButForOcr(record, other))) twins.push({ personId: record.id, otherId });
  }
  return twins;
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
