import { sql } from 'kysely';
import type { CarryOver } from '../../platform/database/carry-over';
import { isRedacted } from '../people/erasing/mentions';
import { takeRedactions } from '../people/erasing/restoring/take-redactions';
import { renameWithin } from './change-tags';

export const redactedTags: CarryOver = {
  label: 'Tags cleaned of erased people',
  needsTable: 'tags',
  keep: /* sql */ `
    select id, name, array(select id from person_tags where tag_id = tags.id) as use_ids from tags where ${isRedacted('name')}
  `,

  async apply(trx, kept) {
    // Two that came out the same were joined, and only their uses tell of the one that went.
    const { rows } = await sql<{ id: number; name: string; later: string }>`
      select tags.id, tags.name, kept.name as later from tags join ${kept}
      on kept.id = tags.id or tags.id in (select tag_id from person_tags where id = any(use_ids))
    `.execute(trx);
    const renamed = rows.filter(({ name, later }) => takeRedactions(name, later, false) !== name);
    const names = new Map(renamed.map(({ id, later }) => [id, later]));
    for (const [id, name] of names) await renameWithin(trx, id, name);
    return names.size;
  },
};
