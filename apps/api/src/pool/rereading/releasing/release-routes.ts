import { OriginalRelease } from '@sourcedesk/contracts';
import type { Routes } from '../../../platform/http/app';
import { HttpError } from '../../../platform/http/http-error';
import { changePool } from '../../people/records/lock-pool';
import { ORIGINAL_PATH, OriginalParams, requireKept } from '../../people/resume-files/kept-original';
import { startRelease } from './release-job';

const PATH = `${ORIGINAL_PATH}/release`;
const config = { access: 'admin' } as const;

const MESSAGES: Record<OriginalRelease['state'], string> = {
  reading: 'The original is being read. A scan can take a few minutes.',
  released: 'The text was put back, and the original released.',
  'has-contact':
    "The original cannot be released: it has an erased person's email, phone or profile link. That stays erased, as does their name if it stands beside it. Any other text was put back.",
  'is-theirs':
    "The original cannot be released: it reads as an erased person's own resume. Nothing was put back.",
  unreadable: 'The original could not be read, so nothing was put back.',
  changed:
    'Nothing was put back, since someone else was erased from this resume, or its original deleted, while it was being read.',
};

const describe = (state: OriginalRelease['state']): OriginalRelease => ({ state, message: MESSAGES[state] });

export const releaseRoutes: Routes = (app, services) => {
  const { db } = services;

  app.post(
    PATH,
    {
      config,
      schema: {
        summary:
          'Say that a resume does not name the erased person, log that, and start putting its text back',
        params: OriginalParams,
        response: { 202: OriginalRelease },
      },
    },
    async ({ params, user }, reply) => {
      await changePool(db, async (trx) => {
        await requireKept(trx, params.id);
        await startRelease(trx, services, params.id, user.id);
      });
      return reply.code(202).send(describe('reading'));
    },
  );

  app.get(
    PATH,
    {
      config,
      schema: {
        summary: "How putting a resume's text back went",
        params: OriginalParams,
        response: { 200: OriginalRelease },
      },
    },
    async ({ params }) => {
      const { state } = await db
        .selectFrom('resumeReleases')
        .select('state')
        .where('fileId', '=', params.id)
        .executeTakeFirstOrThrow(
          () => new HttpError(404, 'Nobody has asked to release this resume, or it is gone.'),
        );
      return describe(state);
    },
  );
};
