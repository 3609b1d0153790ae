import { sql } from 'kysely';
import { countChanged, type CarryOver } from '../../../platform/database/carry-over';
import { isRedacted } from '../../../pool/people/erasing/mentions';

/** Saving a file again makes a new one, so only an erasure renames one, or changes or deletes a row. */
export const redactedFiles: CarryOver = {
  label: "Scraper files' rows and names cleaned of erased people",
  keep: /* sql */ `
    select id, saved_at, name, position, contacts, case when ${isRedacted('cells')} then cells end as cells
    from scraper_files left join scraper_rows on file_id = id where exists (select from erased_keys)
  `,
  async apply(trx, kept) {
    const later = sql`(select kept.* from ${kept} join scraper_files using (id, saved_at)) as later`;
    let count = 0;
    for (const statement of [
      sql`delete from scraper_rows stored where file_id in (select id from ${later})
            and not exists (select from ${kept} where (kept.id, kept.position) = (file_id, stored.position))`,
      sql`update scraper_rows stored set cells = later.cells, contacts = later.contacts from ${later}
          where (file_id, stored.position) = (later.id, later.position) and stored.cells <> later.cells`,
      sql`update scraper_files stored set name = later.name from ${later}
          where stored.id = later.id and stored.name <> later.name`,
    ])
      count += await countChanged(trx, statement);
    return count;
  },
};
