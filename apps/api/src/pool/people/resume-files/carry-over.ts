import { sql } from 'kysely';
import type { CarryOver } from '../../../platform/database/carry-over';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import { emptyFile } from '../../../platform/files/file-store';
import { loadRecords } from '../records/load-records';
import { storeRecords } from '../records/store-records';

/** The cleaned text comes along, since it is what goes out instead, and the backup's may be from before the erasure. */
export const deletedOriginals: CarryOver = {
  label: 'Original resumes deleted',
  keep: `select files.id, name, resume_text from files join sightings on resume_file_id = files.id where size = 0`,

  async apply(trx, kept) {
    const { rows } = await sql<{ id: string; personId: number }>`
      with back as (
        update files set name = kept.name from ${kept} where files.id = kept.id and size > 0
        returning files.id, kept.resume_text
      )
      update sightings set resume_text = back.resume_text from back where resume_file_id = back.id
      returning back.id, person_id
    `.execute(trx);
    if (rows.length === 0) return 0;
    for (const { id } of rows) await emptyFile(trx, id);
    await storeRecords(trx, await loadRecords(trx, [...new Set(rows.map(({ personId }) => personId))]));
    await askToReclaim(trx);
    return rows.length;
  },
};
