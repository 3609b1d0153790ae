import {
  BoardParams,
  BoardSetupList,
  BoardSource,
  countOf,
  JOB_BOARDS,
  Message,
  type BoardSetup,
  type JobBoard,
} from '@sourcedesk/contracts';
import { logActivity } from '../../platform/activity/activity-log';
import type { Routes } from '../../platform/http/app';
import type { Services } from '../../platform/services';
import { findActor } from './actors/actor-store';
import { apify } from './actors/apify';
import { countProfiles, releaseUnanswered } from './profiles/ledger';
import { describeSource, PARTNERS } from './sources';

const config = { access: 'admin' } as const;

export const sourceRoutes: Routes = (app, services) => {
  const { db, vendors } = services;

  app.get(
    '/api/board-sources',
    { config, schema: { summary: 'How each board is set up', response: { 200: BoardSetupList } } },
    async () => ({
      boards: await Promise.all(JOB_BOARDS.map((board) => describeSetup(services, board))),
      isApifySetUp: (await vendors.setupOf(apify)).isSetUp,
    }),
  );

  app.get(
    '/api/board-sources/:board',
    {
      schema: { summary: 'Who would answer a campaign', params: BoardParams, response: { 200: BoardSource } },
    },
    ({ params }) => describeSource(services, params.board),
  );

  app.delete(
    '/api/board-sources/:board/unanswered',
    {
      config,
      schema: {
        summary: 'Let searches request again the profiles whose reply was lost',
        params: BoardParams,
        response: { 200: Message },
      },
    },
    async ({ user, params: { board } }) => {
      const partner = PARTNERS[board];
      const count = partner ? await releaseUnanswered(db, partner.vendor.id) : 0;
      await logActivity(db, user.id, { task: 'Unanswered profiles released', count, context: { board } });
      return { message: `${countOf(count, 'profile')} can be requested again` };
    },
  );
};

async function describeSetup(services: Services, board: JobBoard): Promise<BoardSetup> {
  const { db, vendors } = services;
  const vendor = PARTNERS[board]?.vendor;
  return {
    board,
    source: await describeSource(services, board),
    actor: (await findActor(services, board)) ?? null,
    partner: vendor
      ? {
          label: vendor.label,
          isSetUp: (await vendors.setupOf(vendor)).isSetUp,
          ...(await countProfiles(db, vendor.id)),
        }
      : null,
  };
}
