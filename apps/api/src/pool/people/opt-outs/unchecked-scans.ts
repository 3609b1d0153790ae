// A scan can be misread past all likeness, so no rule can tell that it is not of someone who opted out. A person looks.
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/schema';

export const UNCHECKED_SCAN =
  'Only OCR has read their details. Choose "Check the scan" on their page, then try again.';

/** What nothing but OCR has given: all that identifies the person, or their profile link. */
export type OnlyScanned = 'all' | 'link' | null;

/** For a query on `people`. A withheld link is neither used nor shown, so it could never be checked. */
export const ONLY_SCANNED = sql<OnlyScanned>`case
  when not exists (select from sightings where person_id = people.id and jsonb_exists(details, 'ocrFields')) then null
  when not exists (select from contact_points where person_id = people.id and not is_by_ocr and not is_removed)
    and not exists (
      select from sightings
      where person_id = people.id and jsonb_exists(details, 'name') and not jsonb_exists(details, 'ocrFields')
    ) then 'all'
  when (
    select bool_and(is_by_ocr and not is_withheld) from contact_points
    where person_id = people.id and kind in ('slug', 'member')
  ) then 'link'
end`;

export async function hasUncheckedScan(db: Db, personId: number): Promise<boolean> {
  const person = await db
    .selectFrom('people')
    .select(ONLY_SCANNED.as('onlyScanned'))
    .where('id', '=', personId)
    .executeTakeFirst();
  return Boolean(person?.onlyScanned);
}
