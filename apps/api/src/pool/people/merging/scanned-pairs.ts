import { sql } from 'kysely';
import type { Db } from '../../../platform/database/schema';
import { areAlikeButForOcr } from '../likeness/resemblance';
import { compareNames, type Name } from '../names/compare-names';
import { loadRecords } from '../records/load-records';

/** Possible duplicates with a contact in common, which OCR read for at least one of them. */
export interface ScannedPair {
  personId: number;
  otherId: number;
  otherName: string;
  /** It shows only once OCR's slips are allowed for. */
  isMisread: boolean;
}

interface Row {
  own: Name & { id: number };
  other: Name & { id: number };
  sharesScannedKey: boolean;
}

/** With `isFlaggedOnce`, only the pairs of whom just one is marked Do not contact. */
export async function findScannedPairs(db: Db, ids: number[], isFlaggedOnce = false): Promise<ScannedPair[]> {
  const side = (person: string): unknown =>
    sql.raw(
      `json_build_object('id', ${person}.id, 'name', ${person}.name, 'firstName', ${person}.first_name, 'lastName', ${person}.last_name)`,
    );
  const { rows } = await sql<Row>`
    select ${side('own')} as own, ${side('other')} as other, exists (
      select from (select * from contact_points where person_id = own.id and not is_removed offset 0) as one
      join (select * from contact_points where person_id = other.id and not is_removed offset 0) as two using (key)
      where one.is_by_ocr or two.is_by_ocr
    ) as shares_scanned_key
    from unnest(${ids}::integer[]) as wanted (id), lateral (
      (select other_id from possible_duplicates where person_id = wanted.id offset 0)
      union all
      (select person_id from possible_duplicates where other_id = wanted.id offset 0)
    ) as pair,
    lateral (select * from people where id = wanted.id offset 0) as own,
    lateral (select * from people where id = pair.other_id offset 0) as other
    where (${!isFlaggedOnce} or own.do_not_contact <> other.do_not_contact) and exists (
      select from sightings where person_id in (own.id, other.id) and jsonb_exists(details, 'ocrFields') offset 0
    )
    order by pair.other_id
  `.execute(db);
  const loaded = await loadRecords(db, [...new Set(rows.flatMap(({ own, other }) => [own.id, other.id]))]);
  const records = new Map(loaded.map((record) => [record.id, record]));

  const pairs: ScannedPair[] = [];
  for (const { own, other, sharesScannedKey } of rows) {
    const [one, two] = [records.get(own.id), records.get(other.id)];
    const isMisread = Boolean(one && two && (await areAlikeButForOcr(one, two)));
    const fitsName = !own.name || !other.name || compareNames(own, other) !== 'different';
    if (isMisread || (sharesScannedKey && fitsName))
      pairs.push({ personId: own.id, otherId: other.id, otherName: other.name, isMisread });
  }
  return pairs;
}
