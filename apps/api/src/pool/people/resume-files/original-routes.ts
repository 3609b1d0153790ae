import { Message } from '@sourcedesk/contracts';
import { logActivity } from '../../../platform/activity/activity-log';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import { emptyFile, readFile } from '../../../platform/files/file-store';
import type { Routes } from '../../../platform/http/app';
import { asAttachment } from '../../../platform/http/attachment';
import { changePool } from '../records/lock-pool';
import { ORIGINAL_PATH, OriginalParams, requireKept } from './kept-original';

/** A mention can be a false match, so only an admin's decision destroys someone else's file. */
export const originalRoutes: Routes = (app, { db }) => {
  const config = { access: 'admin' } as const;

  app.post(
    ORIGINAL_PATH,
    {
      config,
      schema: {
        summary: 'Download the original of a resume that names someone who was erased, and log that',
        params: OriginalParams,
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
    ORIGINAL_PATH,
    {
      config,
      schema: {
        summary: 'Delete that original, and keep its cleaned copy',
        params: OriginalParams,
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
