import {
  ClientFeedbackList,
  EntryParams,
  IdParams,
  Message,
  PageQuery,
  SeenFeedback,
  SubmissionEdit,
  SubmissionList,
  TextToCheck,
} from '@sourcedesk/contracts';
import { logActivity } from '../../platform/activity/activity-log';
import type { Routes } from '../../platform/http/app';
import { requireJobOrder } from '../job-orders/require-job-order';
import { openPipeline } from '../pipelines/open-pipeline';
import { changePool } from '../../pool/people/records/lock-pool';
import { loadTextToCheck, withTextStates } from './approval/text-to-check';
import { listJobFeedback, listNewFeedback, markSeen } from './feedback';
import { editSubmission, loadSubmissions } from './submissions';

/** The recruiter's side: what goes to the client, and what comes back. */
export const submissionRoutes: Routes = (app, services) => {
  const { db } = services;

  app.get(
    '/api/job-orders/:id/submissions',
    {
      schema: {
        summary: "List a job's submitted people, with their write-ups",
        params: IdParams,
        response: { 200: SubmissionList },
      },
    },
    async ({ params }) => {
      const job = await requireJobOrder(db, params.id);
      return { submissions: await withTextStates(services, job, await loadSubmissions(services, job.id)) };
    },
  );

  app.get(
    '/api/job-orders/:id/submissions/:personId/text',
    {
      schema: {
        summary: "Read a person's cleaned summary and resume text, to approve it for the client",
        params: EntryParams,
        response: { 200: TextToCheck },
      },
    },
    async ({ params }) => loadTextToCheck(services, await requireJobOrder(db, params.id), params.personId),
  );

  app.patch(
    '/api/job-orders/:id/submissions/:personId',
    {
      schema: {
        summary: "Change a person's write-up, approve their text, or attach their original resume",
        params: EntryParams,
        body: SubmissionEdit,
        response: { 200: Message },
      },
    },
    async ({ params: { id, personId }, body, user }) => {
      await changePool(db, async (trx) => {
        await editSubmission(await openPipeline(trx, services, id, { userId: user.id }), personId, body);
        if (!body.attachedFileId) return;
        const context = { jobOrderId: id, personId };
        await logActivity(trx, user.id, { task: 'Resume attached for a client', count: 1, context });
      });
      return { message: 'Saved.' };
    },
  );

  app.get(
    '/api/job-orders/:id/client-feedback',
    {
      schema: {
        summary: "List all that a job's client has answered",
        params: IdParams,
        response: { 200: ClientFeedbackList },
      },
    },
    ({ params }) => listJobFeedback(db, params.id),
  );

  app.get(
    '/api/client-feedback/new',
    {
      schema: {
        summary: "List the answers on the caller's jobs that they have not marked as seen",
        querystring: PageQuery,
        response: { 200: ClientFeedbackList },
      },
    },
    ({ query, user }) => listNewFeedback(db, user.id, query),
  );

  app.post(
    '/api/client-feedback/seen',
    {
      schema: {
        summary: "Mark answers on the caller's jobs as seen",
        body: SeenFeedback,
        response: { 200: Message },
      },
    },
    async ({ body, user }) => {
      await markSeen(db, user.id, body.ids);
      return { message: 'Marked as seen.' };
    },
  );
};
