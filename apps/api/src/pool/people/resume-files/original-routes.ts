import { Message } from '@sourcedesk/contracts';
import { z } from 'zod';
import { logActivity } from '../../../platform/activity/activity-log';
import type { Db } from '../../../platform/database/schema';
import { findFile, readFile, type StoredFile } from '../../../platform/files/file-store';
import type { Routes } from '../../../platform/http/app';
import { asAttachment } from '../../../platform/http/attachment';
import { HttpError } from '../../../platform/http/http-error';
import { changePool } from '../records/lock-pool';
import { cleanedCopyOf } from './cleaned-copies';
import { discardOriginal } from './originals';

const PATH = '/api/resumes/:id/original';
const Params = z.object({ id: z.uuid().describe("The resume's `fileId`") });

/** A mention can be a false match, so an admin decides about a file that cannot be cleaned without loss. */
export const originalRoutes: Routes = (app, { db }) => {
  const config = { access: 'admin' } as const;

  app.post(
    PATH,
    {
      config,
      schema: {
        summary: 'Download the original of a resume that names someone who was erased, and log that',
        params: Params,
      },
    },
    async ({ params, user }, reply) => {
      const { file, personId } = await requireKept(db, params.id);
      await logActivity(db, user.id, { task: 'Original resume downloaded', count: 1, context: { personId } });
      return asAttachment(reply, file.name, file.contentType)
        .header('content-length', file.size)
        .send(readFile(db, file));
    },
  );

  app.delete(
    PATH,
    {
      config,
      schema: {
        summary: 'Delete that original, and keep its cleaned copy',
        params: Params,
        response: { 200: Message },
      },
    },
    async ({ params, user }) => {
      await changePool(db, async (trx) => {
        const { personId, text } = await requireKept(trx, params.id);
        await discardOriginal(trx, params.id, text);
        await logActivity(trx, user.id, { task: 'Original resume deleted', count: 1, context: { personId } });
      });
      return { message: 'The original was deleted. Its cleaned copy stays.' };
    },
  );
};

/** The text is as stored: what Do not contact withholds has to come back when it is lifted. */
async function requireKept(
  db: Db,
  fileId: string,
): Promise<{ file: StoredFile; personId: number; text: string }> {
  const file = (await cleanedCopyOf(db, fileId))?.isOriginalKept && (await findFile(db, fileId));
  const sighting = await db
    .selectFrom('sightings')
    .select(['personId', 'resumeText'])
    .where('resumeFileId', '=', fileId)
    .executeTakeFirst();
  if (!file || !sighting?.resumeText)
    throw new HttpError(404, 'No original is kept for this resume. It may have been deleted already.');
  return { file, personId: sighting.personId, text: sighting.resumeText };
}
