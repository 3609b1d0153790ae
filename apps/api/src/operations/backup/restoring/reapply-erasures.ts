import { sql } from 'kysely';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import type { Db, Trx } from '../../../platform/database/schema';
import type { Feature } from '../../../platform/feature';
import { eraseWithin } from '../../../pool/people/erasing/erase-person';
import { certainHashesOf } from '../../../pool/people/erasing/erased-keys';
import { screenStoredTexts } from '../../../pool/people/erasing/restoring/screen-stored-texts';
import { erasureTablesIn } from '../../../pool/people/person-data';
import { loadRecords } from '../../../pool/people/records/load-records';
import type { Services } from '../../../platform/services';
import { valuesIn } from '../format/backup-format';
import { readBackup } from '../format/read-backup';

/** Some of the keyed hashes in one table of `erasureHashes`. */
export interface Erasures {
  table: string;
  hashes: string[];
}

const PEOPLE_PER_PAGE = 500;

export async function erasuresInDatabase(db: Db, features: Feature[], tables: string[]): Promise<Erasures[]> {
  const erasures: Erasures[] = [];
  for (const table of erasureTablesIn({ features }).filter((name) => tables.includes(name))) {
    const { rows } = await sql<{ hash: string }>`select hash from ${sql.id(table)}`.execute(db);
    erasures.push({ table, hashes: rows.map(({ hash }) => hash) });
  }
  return erasures;
}

export async function erasuresInFile(features: Feature[], path: string): Promise<Erasures[]> {
  const erasures: Erasures[] = [];
  for await (const batch of readBackup(path)) {
    const table = batch.section.name;
    if (erasureTablesIn({ features }).includes(table))
      erasures.push({ table, hashes: valuesIn(batch).flat() });
  }
  return erasures;
}

/**
 * The hashes name nobody, but the restored people do: each is hashed in turn, and whoever matches is erased
 * as an admin would. Gives how many that was. Those whom the backup lacks can still be named in its texts.
 */
export async function reapplyErasures(
  trx: Trx,
  services: Pick<Services, 'secretKey' | 'features'>,
  erasures: Erasures[],
): Promise<number> {
  const sinceBackup = await addHashes(trx, erasures);
  // The log still holds the data that was replaced.
  if (sinceBackup.size > 0) await askToReclaim(trx);
  let [erased, lastId] = [0, 0];
  while (sinceBackup.size > 0) {
    const page = await trx
      .selectFrom('people')
      .select('id')
      .where('id', '>', lastId)
      .orderBy('id')
      .limit(PEOPLE_PER_PAGE)
      .execute();
    const ids = page.map(({ id }) => id);
    if (ids.length === 0) break;
    for (const record of await loadRecords(trx, ids)) {
      if (!certainHashesOf(services.secretKey, record).some((hash) => sinceBackup.has(hash))) continue;
      await eraseWithin(trx, services, record.id);
      erased++;
    }
    lastId = Math.max(...ids);
  }
  if (sinceBackup.size > 0) await screenStoredTexts(trx, services);
  return erased;
}

/** Gives those that were new. */
async function addHashes(trx: Trx, erasures: Erasures[]): Promise<Set<string>> {
  const added = new Set<string>();
  for (const { table, hashes } of erasures) {
    const { rows } = await sql<{ hash: string }>`
      insert into ${sql.id(table)} (hash) select unnest(${hashes}::text[]) on conflict do nothing returning hash
    `.execute(trx);
    for (const { hash } of rows) added.add(hash);
  }
  return added;
}
