import {
  CandidateExportQuery,
  CandidateFacets,
  CandidateFilters,
  CandidatePage,
  CandidateQuery,
  FacetQuery,
  GonePeople,
  PeopleNames,
  SelectedIds,
  SelectionExport,
  type User,
} from '@sourcedesk/contracts';
import type { FastifyReply } from 'fastify';
import { logActivity } from '../../platform/activity/activity-log';
import { schedulerOf } from '../../platform/database/slice-scheduler';
import type { Routes } from '../../platform/http/app';
import { asAttachment } from '../../platform/http/attachment';
import { clientLeft } from '../../platform/http/client-left';
import { presentIds } from '../people/merging/present-ids';
import { exportCandidates } from './export/export-candidates';
import { countFacets } from './facets/count-facets';
import { CountLine } from './facets/count-line';
import { findGone } from './find-gone';
import { findNames } from './find-names';
import { listCandidates } from './list-candidates';
import { readFilters } from './read-filters';
import { PAST_SELECTION, requireSelectable } from './require-selectable';
import { everyMatch, stillInPool } from './select-people';

export const searchRoutes: Routes = (app, services) => {
  const { db } = services;
  const counts = new CountLine<CandidateFacets>(schedulerOf(db));

  app.get(
    '/api/candidates',
    {
      schema: {
        summary: 'Search the talent pool',
        querystring: CandidateQuery,
        response: { 200: CandidatePage },
      },
    },
    (request, reply) => listCandidates(services, request.query, clientLeft(reply)),
  );

  app.get(
    '/api/candidates/facets',
    {
      schema: {
        summary: 'Count the matches by title, skill and each other facet',
        querystring: FacetQuery,
        response: { 200: CandidateFacets },
      },
    },
    ({ query }, reply) => {
      const search = readFilters(services, query);
      return counts.join(JSON.stringify(query), clientLeft(reply), (signal) =>
        countFacets(db, search, query, { signal }),
      );
    },
  );

  app.get(
    '/api/candidates/ids',
    {
      schema: {
        summary: 'The ids of every match, to select them',
        querystring: CandidateFilters,
        response: { 200: SelectedIds },
      },
    },
    async ({ query }, reply) =>
      requireSelectable(await everyMatch(services, query, clientLeft(reply), PAST_SELECTION)),
  );

  app.post(
    '/api/candidates/gone',
    {
      config: { writes: false },
      schema: {
        summary: 'Who of a selection was erased or merged away',
        body: SelectedIds,
        response: { 200: GonePeople },
      },
    },
    ({ body }) => findGone(db, body.ids),
  );

  app.post(
    '/api/candidates/names',
    {
      config: { writes: false },
      schema: { summary: 'The names of a selection', body: SelectedIds, response: { 200: PeopleNames } },
    },
    ({ body }) => findNames(db, body.ids),
  );

  app.get(
    '/api/candidates/export',
    {
      schema: {
        summary: 'Download every match, or a selection, as CSV or XLSX',
        querystring: CandidateExportQuery,
      },
    },
    async ({ query, user }, reply) => {
      const { ids, format } = query;
      const people = ids ? await stillInPool(db, ids) : await everyMatch(services, query, clientLeft(reply));
      return sendExport(reply, user, people, format);
    },
  );

  app.post(
    '/api/candidates/export',
    {
      config: { writes: false },
      schema: {
        summary: 'Download a selection as CSV or XLSX, without those marked Do not contact',
        body: SelectionExport,
      },
    },
    async ({ body, user }, reply) => {
      const { people } = await findNames(db, await presentIds(db, body.ids));
      const ids = people.flatMap(({ id, doNotContact }) => (doNotContact ? [] : id));
      return sendExport(reply, user, ids, body.format);
    },
  );

  async function sendExport(
    reply: FastifyReply,
    user: User,
    ids: number[],
    format: CandidateExportQuery['format'],
  ): Promise<FastifyReply> {
    await logActivity(db, user.id, { task: 'Export candidates', count: ids.length, context: { format } });
    const { contentType, content } = exportCandidates(db, ids, format);
    return asAttachment(reply, `candidates.${format}`, contentType).send(content);
  }
};
