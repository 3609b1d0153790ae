// Whether a scan is of someone who is known by their marks. One rule serves opt-outs and erasures.
import { isPersonal, valuesOf } from '../erasing/own-values';
import { contactKeysOf, identityOf, nameFit } from '../merging/identity';
import { contactKey } from '../records/contact-keys';
import type { PersonRecord } from '../records/person-record';
import { FIRST_MARK, marksOf } from './marks';
import { readScan, type Path, type ScanReading } from './read-scan';

/** Gives those of the marks that someone has. */
type FindMarks = (marks: string[]) => Promise<string[]> | string[];

async function follow(find: FindMarks, from: string[], path: Path): Promise<string[]> {
  let found = from;
  for (const parts of path) {
    if (found.length === 0) break;
    found = await find([...new Set(found.flatMap((start) => parts.map((part) => `${start} ${part}`)))]);
  }
  return found;
}

function amongMarks(marks: string[]): FindMarks {
  const known = new Set(marks);
  return (wanted) => wanted.filter((mark) => known.has(mark));
}

/** The marks of the names that the scan's could be. */
async function namesFitting({ name, middle = [] }: ScanReading, find: FindMarks): Promise<string[]> {
  const fitting: string[] = [];
  for (const mark of await follow(find, [FIRST_MARK], name))
    if ((await follow(find, [mark], middle)).length > 0) fitting.push(mark);
  return fitting;
}

export async function hasMarksOf(scan: ScanReading, find: FindMarks): Promise<boolean> {
  const names = await namesFitting(scan, find);
  if (names.length === 0) return false;
  for (const contact of scan.contacts()) if ((await follow(find, names, contact)).length > 0) return true;
  return false;
}

/** Whether a scan in either record is of the other's person, though a name or a contact was misread. */
export async function areAlikeButForOcr(a: PersonRecord, b: PersonRecord): Promise<boolean> {
  return (await hasScanOf(a, b)) || hasScanOf(b, a);
}

async function hasScanOf(record: PersonRecord, other: PersonRecord): Promise<boolean> {
  const scans = record.sightings.flatMap(
    ({ details, resumeText }) => readScan(details, resumeText ?? '') ?? [],
  );
  if (scans.length === 0) return false;
  const [scanned, person] = [identityOf(record.sightings), identityOf(other.sightings)];
  // Where both the name and a value were read right, the rules that know who else has the value decide.
  const settled = nameFit(scanned, person) === 'different' ? [] : contactKeysOf(scanned);
  const values = valuesOf(person)
    .map((each) => ({ ...each, key: contactKey(each.kind, each.value) }))
    .filter((value) => !settled.includes(value.key) && isPersonal(value, person, true));
  const find = amongMarks(marksOf(person, values));
  for (const scan of scans) if (await hasMarksOf(scan, find)) return true;
  return false;
}
