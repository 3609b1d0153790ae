import { CallParams, Created, IdParams, Message, NewCall, PageQuery, Timeline } from '@sourcedesk/contracts';
import { logActivity } from '../../platform/activity/activity-log';
import type { Routes } from '../../platform/http/app';
import { presentIds } from '../people/merging/present-ids';
import { deleteCall, logCall } from './calls';
import { loadTimeline } from './load-timeline';

export const timelineRoutes: Routes = (app, services) => {
  const { db } = services;
  const presentId = async ({ id }: { id: number }): Promise<number> => (await presentIds(db, [id]))[0] ?? id;

  app.get(
    '/api/candidates/:id/timeline',
    {
      schema: {
        summary: 'All that has happened with a person, newest first',
        params: IdParams,
        querystring: PageQuery,
        response: { 200: Timeline },
      },
    },
    async ({ params, query, user }) => loadTimeline(services, await presentId(params), user, query),
  );

  app.post(
    '/api/candidates/:id/calls',
    { schema: { summary: 'Log a phone call', params: IdParams, body: NewCall, response: { 201: Created } } },
    async ({ params, body, user }, reply) =>
      reply.status(201).send({ ...(await logCall(services, params.id, user, body)), message: 'Call logged' }),
  );

  app.delete(
    '/api/candidates/:id/calls/:callId',
    { schema: { summary: 'Delete a logged call', params: CallParams, response: { 200: Message } } },
    async ({ params, user }) => {
      const personId = await presentId(params);
      await deleteCall(services, personId, params.callId, user);
      await logActivity(db, user.id, { task: 'Call deleted', count: 1, context: { personId } });
      return { message: 'Call deleted' };
    },
  );
};
