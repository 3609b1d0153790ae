import { sql } from 'kysely';
import type { CarryOver } from '../../../platform/database/carry-over';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import { emptyFile } from '../../../platform/files/file-store';

/** The cleaned text that goes out instead comes with `redactedRecords`. */
export const deletedOriginals: CarryOver = {
  label: 'Original resumes deleted',
  keep: `select files.id from files join sightings on resume_file_id = files.id where size = 0`,

  async apply(trx, kept) {
    const { rows } = await sql<{
      id: string;
    }>`select id from files join ${kept} using (id) where size > 0`.execute(trx);
    for (const { id } of rows) await emptyFile(trx, id);
    if (rows.length > 0) await askToReclaim(trx);
    return rows.length;
  },
};
