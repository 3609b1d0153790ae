import {
  EntryParams,
  IdParams,
  Message,
  NewPlacementTerms,
  PageQuery,
  PlacementPage,
  SavedTerms,
} from '@sourcedesk/contracts';
import type { Routes } from '../../platform/http/app';
import { HttpError } from '../../platform/http/http-error';
import { openPipeline } from '../pipelines/open-pipeline';
import { changePool } from '../../pool/people/records/lock-pool';
import { listPlacements } from './list-placements';
import { findTerms, saveTerms } from './terms';

export const placementRoutes: Routes = (app, services) => {
  const { db } = services;

  app.get(
    '/api/job-orders/:id/placements',
    {
      schema: {
        summary: "List a job's placements",
        params: IdParams,
        querystring: PageQuery,
        response: { 200: PlacementPage },
      },
    },
    ({ params, query }) => listPlacements(db, params.id, query),
  );

  app.get(
    '/api/job-orders/:id/candidates/:personId/terms',
    { schema: { summary: "Read a placement's terms", params: EntryParams, response: { 200: SavedTerms } } },
    ({ params }) => findTerms(db, params.id, params.personId),
  );

  app.put(
    '/api/job-orders/:id/candidates/:personId/terms',
    {
      schema: {
        summary: "Save a placement's terms, which count while the person is in a Placed stage",
        params: EntryParams,
        body: NewPlacementTerms,
        response: { 200: SavedTerms },
      },
    },
    ({ user: { id: userId }, params: { id, personId }, body }) =>
      changePool(db, async (trx) => {
        const pipeline = await openPipeline(trx, services, id, { userId });
        return { terms: await saveTerms(pipeline, { personId, userId }, body) };
      }),
  );

  app.delete(
    '/api/erased-placements/:id',
    {
      schema: {
        summary: 'Remove the placement of an erased person, with its fee, and give its opening back',
        params: IdParams,
        response: { 200: Message },
      },
    },
    async ({ params }) => {
      await db
        .deleteFrom('anonymousPlacements')
        .where('id', '=', params.id)
        .returning('id')
        .executeTakeFirstOrThrow(() => new HttpError(404, 'That placement has been removed already.'));
      return { message: 'Placement removed.' };
    },
  );
};
