import { buffer } from 'node:stream/consumers';
import { sql, type SelectQueryBuilder } from 'kysely';
import { countRows } from '../../platform/database/count-rows';
import type { Db, Tables } from '../../platform/database/schema';
import { runSlice } from '../../platform/database/slice-scheduler';
import { fillingsOf } from '../../platform/feature';
import { findFile, readFile } from '../../platform/files/file-store';
import type { BackgroundJob } from '../../platform/queue/job';
import type { Services } from '../../platform/services';
import { toNewSighting, type NewSighting } from '../people/merging/new-sighting';
import { rebuiltPercent } from '../people/rebuild-pool';
import { changePool } from '../people/records/lock-pool';
import { PARSER_VERSION } from '../people/records/parser-version';
import { readUnlessScan } from '../resumes/read-resume';
import { storeReadings } from './store-readings';

const RESUMES_PER_SLICE = 10;
const WAIT_FOR_REBUILD_MS = 10_000;

const outdated = (db: Db): SelectQueryBuilder<Tables, 'sightings', object> =>
  db
    .selectFrom('sightings')
    .where('resumeFileId', 'is not', null)
    .where('parserVersion', '<', PARSER_VERSION);

/** Reads the resumes that an earlier parser read. Each one's version is the checkpoint. */
export const rereadResumesJob: BackgroundJob = {
  name: 'reread-resumes',
  async run(_data, services, signal) {
    const { db, jobs } = services;
    // Searches are incomplete until the index is rebuilt, so that goes first.
    if ((await rebuiltPercent(db)) !== undefined) {
      const later = new Date(Date.now() + WAIT_FOR_REBUILD_MS);
      return db.transaction().execute((trx) => jobs.enqueue(trx, rereadResumesJob, {}, later));
    }
    for (const { before } of fillingsOf(services, 'aroundRebuild')) await before(services, signal);
    while (await rereadSome(services, signal));
    await endRereading(services, signal);
  },
  // Saved searches must not wait for ever. The next start takes up the rest.
  giveUp: (_data, services) => endRereading(services, new AbortController().signal),
};

async function endRereading(services: Services, signal: AbortSignal): Promise<void> {
  await services.db.deleteFrom('resumeRereading').execute();
  for (const { after } of fillingsOf(services, 'aroundRebuild')) await after(services, signal);
}

/** At each start, and so after an upgrade and after the restore of an old backup. */
export async function startRereading({ db, jobs }: Services): Promise<void> {
  const left = await countRows(outdated(db));
  await db.transaction().execute(async (trx) => {
    const earlier = await trx.deleteFrom('resumeRereading').returning('done').executeTakeFirst();
    if (left === 0) return;
    const done = earlier?.done ?? 0;
    await trx
      .insertInto('resumeRereading')
      .values({ done, total: done + left })
      .execute();
    await jobs.enqueue(trx, rereadResumesJob, {});
  });
}

async function rereadSome(services: Services, signal: AbortSignal): Promise<boolean> {
  const { db } = services;
  const sightings = await outdated(db)
    .select(['id', 'resumeFileId', sql<boolean>`jsonb_exists(details, 'ocrFields')`.as('isScan')])
    .$narrowType<{ resumeFileId: string }>()
    .orderBy('parserVersion')
    .orderBy('id')
    .limit(RESUMES_PER_SLICE)
    .execute();
  if (sightings.length === 0) return false;

  // One at a time, which leaves the other reading threads to imports.
  const readings = new Map<string, NewSighting | undefined>();
  for (const { id, resumeFileId, isScan } of sightings) {
    signal.throwIfAborted();
    readings.set(id, isScan ? undefined : await readStored(db, resumeFileId));
  }
  await runSlice(db, () =>
    changePool(db, async (trx) => {
      const count = await storeReadings(trx, services, readings);
      await trx
        .updateTable('resumeRereading')
        .set({ done: sql`done + ${count}` })
        .execute();
    }),
  );
  return true;
}

/** Nothing for a scan, or for a file that now fails or has gone meanwhile. */
async function readStored(db: Db, fileId: string): Promise<NewSighting | undefined> {
  const file = await findFile(db, fileId);
  if (!file) return undefined;
  const reading = await readUnlessScan(file.name, await buffer(readFile(db, file)));
  return 'draft' in reading ? toNewSighting(reading.draft, 0, false) : undefined;
}
