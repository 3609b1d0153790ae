// A match on a name can be false. The original is then read again, and screened as a resume that came later would be.
import { buffer } from 'node:stream/consumers';
import type { OriginalRelease } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { logActivity } from '../../../platform/activity/activity-log';
import type { Db, Trx } from '../../../platform/database/schema';
import { findFile, readFile } from '../../../platform/files/file-store';
import type { BackgroundJob } from '../../../platform/queue/job';
import type { Services } from '../../../platform/services';
import { ERASED_TEXT } from '../../people/erasing/mentions';
import { toNewSighting, type NewSighting } from '../../people/merging/new-sighting';
import { changePool } from '../../people/records/lock-pool';
import { readResume } from '../../resumes/read-resume';
import { reviseSightings, type ReadSighting } from '../store-readings';

type State = OriginalRelease['state'];

interface Release {
  fileId: string;
  userId: number;
  /** Of the text that the admin decided on. An erasure since then is not theirs to undo. */
  textHash: string;
}

export const releaseJob: BackgroundJob<Release> = {
  name: 'release-original',
  // So that one scan does not hold up the others.
  concurrency: 2,
  async run(release, services, signal) {
    const reading = await readOriginal(services.db, release.fileId, signal);
    await changePool(services.db, async (trx) =>
      settle(trx, release, await putBack(trx, services, release, reading)),
    );
  },
  giveUp: (release, { db }) => settle(db, release, 'unreadable'),
};

/** Does nothing if the file is being read already. The caller holds the pool's lock. */
export async function startRelease(
  trx: Trx,
  { jobs }: Services,
  fileId: string,
  userId: number,
): Promise<void> {
  const started = await trx
    .insertInto('resumeReleases')
    .values({ fileId, state: 'reading' })
    .onConflict((conflict) =>
      conflict
        .column('fileId')
        .doUpdateSet({ state: 'reading' })
        .where('resumeReleases.state', '<>', 'reading'),
    )
    .returning('fileId')
    .executeTakeFirst();
  const stored = started && (await findStored(trx, fileId));
  if (!stored) return;
  const { personId, textHash } = stored;
  await logActivity(trx, userId, {
    task: 'Resume marked as not naming the erased person',
    count: 1,
    context: { personId },
  });
  await jobs.enqueue(trx, releaseJob, { fileId, userId, textHash });
}

function findStored(
  db: Db,
  fileId: string,
): Promise<(Omit<ReadSighting, 'reading'> & Pick<Release, 'textHash'>) | undefined> {
  return db
    .selectFrom('sightings')
    .innerJoin('sources', 'sources.id', 'sourceId')
    .innerJoin('files', 'files.id', 'resumeFileId')
    .select(['sightings.id', 'personId', sql<boolean>`kind = 'vendor'`.as('isFromVendor')])
    .select(sql<string>`encode(sha256(convert_to(resume_text, 'UTF8')), 'hex')`.as('textHash'))
    .where('resumeFileId', '=', fileId)
    .where('size', '>', 0)
    .executeTakeFirst();
}

async function readOriginal(db: Db, fileId: string, signal: AbortSignal): Promise<NewSighting | undefined> {
  const file = await findFile(db, fileId);
  if (!file) return undefined;
  const reading = await readResume(file.name, await buffer(readFile(db, file)), signal);
  return 'draft' in reading ? toNewSighting(reading.draft, 0, false) : undefined;
}

async function putBack(
  trx: Trx,
  services: Services,
  { fileId, userId, textHash }: Release,
  reading: NewSighting | undefined,
): Promise<State> {
  const stored = await findStored(trx, fileId);
  if (stored?.textHash !== textHash) return 'changed';
  if (!reading) return 'unreadable';
  const [revised] = await reviseSightings(trx, services, [{ ...stored, reading }], { isFalseMatch: true });
  if (!revised) return 'is-theirs';
  if (revised.resumeText?.includes(ERASED_TEXT)) return 'has-contact';
  const context = { personId: stored.personId };
  await logActivity(trx, userId, { task: 'Original resume released', count: 1, context });
  return 'released';
}

async function settle(db: Db, { fileId }: Release, state: State): Promise<void> {
  await db
    .updateTable('resumeReleases')
    .set({ state })
    .where((eb) => eb.and({ fileId, state: 'reading' }))
    .execute();
}
