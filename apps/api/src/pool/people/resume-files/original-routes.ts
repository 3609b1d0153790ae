import { Message } from '@sourcedesk/contracts';
import { z } from 'zod';
import { logActivity } from '../../../platform/activity/activity-log';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import type { Db } from '../../../platform/database/schema';
import { emptyFile, findFile, readFile, type StoredFile } from '../../../platform/files/file-store';
import type { Routes } from '../../../platform/http/app';
import { asAttachment } from '../../../platform/http/attachment';
import { HttpError } from '../../../platform/http/http-error';
import { changePool } from '../records/lock-pool';
import { cleanedCopyOf } from './cleaned-copies';

const PATH = '/api/resumes/:id/original';
const Params = z.object({ id: z.uuid().describe("The resume's `fileId`") });

/** A mention can be a false match, so only an admin's decision destroys someone else's file. */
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
        const { personId } = await requireKept(trx, params.id);
        await emptyFile(trx, params.id);
        await askToReclaim(trx);
        await logActivity(trx, user.id, { task: 'Original resume deleted', count: 1, context: { personId } });
      });
      return { message: 'The original was deleted. Its cleaned copy stays.' };
    },
  );
};

async function requireKept(db: Db, fileId: string): Promise<{ file: StoredFile; personId: number }> {
  const copy = await cleanedCopyOf(db, fileId);
  const file = await findFile(db, fileId);
  if (!file || !copy?.isOriginalKept)
    throw new HttpError(404, 'No original is kept for this resume. It may have been deleted already.');
  return { file, personId: copy.personId };
}
