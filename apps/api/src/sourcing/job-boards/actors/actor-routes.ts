import {
  ACTOR_LIMITS,
  ActorTrial,
  BoardActor,
  BoardParams,
  DEFAULT_CHOICES,
  Message,
  NewActorTrial,
  RADIUS_MILES,
  StartedActorTrial,
} from '@sourcedesk/contracts';
import { z } from 'zod';
import { logActivity } from '../../../platform/activity/activity-log';
import type { Routes } from '../../../platform/http/app';
import { toActorInput } from './actor-input';
import { removeActor, saveActor } from './actor-store';
import { abortRun, apify, isGoing, problemOf, readRows, readRun, startRun } from './apify';

const config = { access: 'admin' } as const;
const TrialParams = z.object({ runId: z.string().regex(/^[\w-]{1,64}$/) });

export const actorRoutes: Routes = (app, services) => {
  const { db, vendors } = services;
  const change = { params: BoardParams, response: { 200: Message } };

  app.put(
    '/api/board-sources/:board/actor',
    { config, schema: { summary: "Name a board's Apify actor", body: BoardActor, ...change } },
    async ({ user, params: { board }, body }) => {
      await saveActor(services, board, body);
      await logActivity(db, user.id, {
        task: 'Actor saved',
        count: 1,
        context: { board, actor: body.actor },
      });
      return { message: 'Actor saved' };
    },
  );

  app.delete(
    '/api/board-sources/:board/actor',
    { config, schema: { summary: "Remove a board's Apify actor", ...change } },
    async ({ user, params: { board } }) => {
      await removeActor(db, board);
      await logActivity(db, user.id, { task: 'Actor removed', count: 1, context: { board } });
      return { message: 'Actor removed' };
    },
  );

  app.post(
    '/api/actor-trials',
    {
      config,
      schema: {
        summary: 'Start a small paid run of an actor, which adds nobody to the pool',
        body: NewActorTrial,
        response: { 200: StartedActorTrial },
      },
    },
    async ({ user, body: { keywords, location, ...launch } }) => {
      const { input } = toActorInput(launch.inputTemplate, {
        keywords,
        location,
        profileDescription: keywords,
        radiusMiles: RADIUS_MILES.default,
        country: DEFAULT_CHOICES.country,
        noOfResultsRequired: ACTOR_LIMITS.trialRows,
      });
      const client = await vendors.require(apify, { userId: user.id });
      const { id } = await startRun(client, launch, input, ACTOR_LIMITS.trialRows);
      await logActivity(db, user.id, { task: 'Actor tried', count: 1, context: { actor: launch.actor } });
      return { runId: id, input };
    },
  );

  app.get(
    '/api/actor-trials/:runId',
    {
      config,
      schema: { summary: "A trial's state and rows", params: TrialParams, response: { 200: ActorTrial } },
    },
    async ({ user, params }) => {
      const client = await vendors.require(apify, { userId: user.id });
      const run = await readRun(client, params.runId);
      return {
        isRunning: isGoing(run),
        problem: problemOf(run) ?? null,
        message: run.statusMessage ?? null,
        costUsd: run.usageTotalUsd ?? null,
        rows: isGoing(run) ? [] : await readRows(client, run, 0, ACTOR_LIMITS.trialRows),
      };
    },
  );

  app.delete(
    '/api/actor-trials/:runId',
    { config, schema: { summary: 'Stop a trial', params: TrialParams, response: { 200: Message } } },
    async ({ user, params }) => {
      await abortRun(await vendors.require(apify, { userId: user.id }), params.runId);
      return { message: 'Trial stopped' };
    },
  );
};
