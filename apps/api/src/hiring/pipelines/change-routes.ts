import {
  AddedToJob,
  BulkMove,
  BulkRejection,
  EntryParams,
  IdParams,
  MoveCheck,
  MovedCandidate,
  MoveWarnings,
  PipelineOutcome,
  PipelinePeople,
  PipelineUndo,
  StageMove,
} from '@sourcedesk/contracts';
import { logActivity } from '../../platform/activity/activity-log';
import type { Routes } from '../../platform/http/app';
import { HttpError } from '../../platform/http/http-error';
import { changePool } from '../../pool/people/records/lock-pool';
import { addPeople } from './add-people';
import { movePeople, rejectPeople, reopenPeople } from './move-people';
import { NOT_IN_JOB, openPipeline, type Pipeline } from './open-pipeline';
import { removePeople } from './remove-people';
import { warningsFor } from './submission-warnings';
import { undoEvents } from './undo-events';

const ON_A_JOB = { params: IdParams, response: { 200: PipelineOutcome } };

export const changeRoutes: Routes = (app, services) => {
  const inPipeline = <T>(
    { params, user }: { params: { id: number }; user: { id: number } },
    change: (pipeline: Pipeline) => Promise<T>,
  ): Promise<T> =>
    changePool(services.db, async (trx) =>
      change(await openPipeline(trx, services, params.id, { userId: user.id })),
    );

  app.post(
    '/api/job-orders/:id/candidates',
    {
      schema: {
        summary: 'Add people to a job',
        params: IdParams,
        body: PipelinePeople,
        response: { 200: AddedToJob },
      },
    },
    (request) => inPipeline(request, (pipeline) => addPeople(pipeline, request.body.personIds)),
  );

  app.patch(
    '/api/job-orders/:id/candidates/:personId',
    {
      schema: {
        summary: 'Move a person to a stage',
        params: EntryParams,
        body: StageMove,
        response: { 200: MovedCandidate },
      },
    },
    async (request) => {
      const [{ id, personId }, { stage, from }] = [request.params, request.body];
      const warnings = await warningsFor(services, id, { personIds: [personId], stage });
      const { eventIds, skipped } = await inPipeline(request, (pipeline) =>
        movePeople(pipeline, { stage, people: [{ personId, from }] }),
      );
      const [refusal] = skipped;
      if (refusal) throw new HttpError(refusal.reason === NOT_IN_JOB ? 404 : 409, refusal.reason);
      return { personId, stage, eventIds, warnings };
    },
  );

  app.post(
    '/api/job-orders/:id/move-check',
    {
      config: { writes: false },
      schema: {
        summary: 'Learn, before a move, whom the client has seen and who is marked Do not contact',
        params: IdParams,
        body: MoveCheck,
        response: { 200: MoveWarnings },
      },
    },
    async ({ params, body }) => ({ warnings: await warningsFor(services, params.id, body) }),
  );

  app.post(
    '/api/job-orders/:id/moves',
    { schema: { ...ON_A_JOB, summary: 'Move people to a stage', body: BulkMove } },
    (request) => inPipeline(request, (pipeline) => movePeople(pipeline, request.body)),
  );

  app.post(
    '/api/job-orders/:id/rejections',
    { schema: { ...ON_A_JOB, summary: 'Reject people in the stage that they reached', body: BulkRejection } },
    (request) => {
      const { personIds, ...rejection } = request.body;
      return inPipeline(request, (pipeline) => rejectPeople(pipeline, personIds, rejection));
    },
  );

  app.post(
    '/api/job-orders/:id/reopenings',
    { schema: { ...ON_A_JOB, summary: 'Lift rejections', body: PipelinePeople } },
    (request) => inPipeline(request, (pipeline) => reopenPeople(pipeline, request.body.personIds)),
  );

  app.post(
    '/api/job-orders/:id/undo',
    { schema: { ...ON_A_JOB, summary: 'Undo moves, rejections or their lifting', body: PipelineUndo } },
    (request) => inPipeline(request, (pipeline) => undoEvents(pipeline, request.body.eventIds)),
  );

  app.post(
    '/api/job-orders/:id/removals',
    { schema: { ...ON_A_JOB, summary: 'Take out people who were added by mistake', body: PipelinePeople } },
    (request) =>
      inPipeline(request, async (pipeline) => {
        const outcome = await removePeople(pipeline, request.body.personIds);
        const entry = {
          task: 'Taken out of a job',
          count: outcome.changed,
          context: { jobOrderId: pipeline.job.id },
        };
        if (outcome.changed > 0) await logActivity(pipeline.trx, request.user.id, entry);
        return outcome;
      }),
  );
};
