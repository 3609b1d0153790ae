import {
  CAMPAIGN_SOURCES,
  CampaignPage,
  IdParams,
  Message,
  PageQuery,
  SOURCE_LABELS,
} from '@sourcedesk/contracts';
import type { Routes } from '../http/app';
import { cancelCampaign, deleteCampaign, runCampaignAgain } from './campaign-actions';
import { listCampaigns } from './campaign-store';

export const campaignRoutes: Routes = (app, services) => {
  for (const source of CAMPAIGN_SOURCES) {
    const summary = `List ${SOURCE_LABELS[source]} campaigns`;
    app.get(
      `/api/${source}/all`,
      { schema: { summary, querystring: PageQuery, response: { 200: CampaignPage } } },
      (request) => listCampaigns(services.db, request.user, { source }, request.query),
    );
  }

  app.get(
    '/api/search/all',
    {
      schema: {
        summary: 'List the campaigns of every source',
        querystring: PageQuery,
        response: { 200: CampaignPage },
      },
    },
    (request) => listCampaigns(services.db, request.user, {}, request.query),
  );

  const byId = { params: IdParams, response: { 200: Message } };

  app.post(
    '/api/campaigns/:id/cancel',
    { schema: { summary: 'Cancel a campaign', ...byId } },
    async ({ user, params }) => {
      await cancelCampaign(services, user, params.id);
      return { message: 'Campaign cancelled' };
    },
  );

  app.post(
    '/api/campaigns/:id/run-again',
    { schema: { summary: 'Run a campaign again', ...byId } },
    async ({ user, params }) => {
      await runCampaignAgain(services, user, params.id);
      return { message: 'Campaign queued again' };
    },
  );

  app.delete(
    '/api/campaigns/:id',
    { schema: { summary: 'Delete a campaign and its results', ...byId } },
    async ({ user, params }) => {
      await deleteCampaign(services, user, params.id);
      return { message: 'Campaign deleted' };
    },
  );
};
