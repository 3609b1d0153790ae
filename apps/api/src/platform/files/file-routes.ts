import { Id } from '@sourcedesk/contracts';
import { z } from 'zod';
import { logActivity } from '../activity/activity-log';
import { fillingsOf } from '../feature';
import type { Routes } from '../http/app';
import { asAttachment } from '../http/attachment';
import { HttpError, notFound } from '../http/http-error';
import type { Services } from '../services';
import { findAccount } from '../users/users';
import { isValidFileLink } from './file-links';
import { findFile, readFile } from './file-store';

export interface StandIn {
  name: string;
  contentType: string;
  content: Buffer;
}

declare module '../feature' {
  interface ExtensionPoints {
    /** Throws to refuse a link that is validly signed. */
    beforeResumeDownload: (services: Services, personId: number, userId: number) => Promise<void>;
    /** What goes out in place of a file that must not go out as it is. */
    fileStandIn: (services: Services, fileId: string) => Promise<StandIn | undefined>;
  }
}

export const fileRoutes: Routes = (app, services) => {
  const { db, secretKey } = services;
  app.get(
    '/api/files/:id',
    {
      // The signature stands in for the token.
      config: { access: 'public' },
      schema: {
        summary: 'Download a stored file by a signed link',
        params: z.object({ id: z.uuid() }),
        querystring: z.object({
          expires: z.coerce.number().default(0),
          signature: z.string().default(''),
          user: Id.optional(),
          person: Id.optional(),
        }),
      },
    },
    async ({ params, query }, reply) => {
      const isValid =
        isValidFileLink(secretKey, { ...params, ...query }) &&
        (!query.user || (await findAccount(db, { id: query.user }))?.status !== 'deactivated');
      if (!isValid) {
        throw new HttpError(
          403,
          'This link has expired or is not valid. Reload the page that showed it and try again.',
        );
      }
      const file = await findFile(db, params.id);
      if (!file) throw notFound('file');
      if (query.user && query.person) {
        for (const check of fillingsOf(services, 'beforeResumeDownload'))
          await check(services, query.person, query.user);
      }
      if (query.user)
        await logActivity(db, query.user, {
          task: 'Resume downloaded',
          count: 1,
          context: { personId: query.person },
        });
      for (const find of fillingsOf(services, 'fileStandIn')) {
        const standIn = await find(services, file.id);
        if (standIn) return asAttachment(reply, standIn.name, standIn.contentType).send(standIn.content);
      }
      return asAttachment(reply, file.name, file.contentType)
        .header('content-length', file.size)
        .send(readFile(db, file));
    },
  );
};
