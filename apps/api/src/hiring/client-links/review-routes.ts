import {
  ClientAnswer,
  IdParams,
  Message,
  Review,
  ReviewCandidateId,
  ReviewFileRequest,
  ReviewPageQuery,
  ReviewRequest,
  type User,
} from '@sourcedesk/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { findFile, readFile } from '../../platform/files/file-store';
import type { Routes } from '../../platform/http/app';
import { asAttachment } from '../../platform/http/attachment';
import { networkOf } from '../../platform/http/client-network';
import { HttpError } from '../../platform/http/http-error';
import { tokenOf } from '../../platform/users/access';
import { findSessionUser } from '../../platform/users/sessions';
import { spendAttempt } from '../../platform/users/throttle';
import { outgoingCopyOf } from '../../pool/people/resume-files/outgoing-copy';
import { buildReview, resumeFileName } from './build-review';
import { deadLink, findActiveLink, noteOpened, type ActiveLink } from './links';
import { recordAnswer } from './record-answer';
import { requireShown } from './shown-people';

/** The link's token stands in for a session. */
const config = { access: 'public' } as const;

const ATTEMPTS = { dead: 30, read: 120, answer: 60, download: 60 };
const WINDOW_MINUTES = 5;

/** The client's side, and the recruiter's preview of it. */
export const reviewRoutes: Routes = (app, services) => {
  const { db } = services;

  /** Dead links count against the network and a live one against itself, so that no stranger can lock a client out. */
  async function requireLink(
    { ip, body }: { ip: string; body: { token: string } },
    use: 'read' | 'answer' | 'download',
  ): Promise<ActiveLink> {
    const link = await findActiveLink(db, body.token);
    const [kind, who] = link ? ([use, link.id] as const) : (['dead', networkOf(ip)] as const);
    await spendAttempt(services, [
      { key: `review ${kind} ${who}`, attempts: ATTEMPTS[kind], minutes: WINDOW_MINUTES },
    ]);
    if (!link) throw deadLink();
    return link;
  }

  const recruiterOf = (request: FastifyRequest): Promise<User | undefined> =>
    findSessionUser(services, request, tokenOf(request));

  async function sendResume(
    reply: FastifyReply,
    jobOrderId: number,
    id: string | number,
  ): Promise<FastifyReply> {
    const submission = await requireShown(services, jobOrderId, id);
    const file = submission.attachedResume && (await findFile(db, submission.attachedResume.id));
    if (!file) throw new HttpError(404, 'No file is attached for this person.');
    const copy = await outgoingCopyOf(services, file.id);
    if (copy) return asAttachment(reply, resumeFileName(submission), copy.contentType).send(copy.content);
    return asAttachment(reply, resumeFileName(submission), file.contentType)
      .header('content-length', file.size)
      .send(readFile(db, file));
  }

  app.post(
    '/api/open/review',
    {
      config,
      schema: { summary: 'Read what a client link shows', body: ReviewRequest, response: { 200: Review } },
    },
    async (request) => {
      const link = await requireLink(request, 'read');
      if (!(await recruiterOf(request))) await noteOpened(db, link);
      return buildReview(services, { jobOrderId: link.jobOrderId, linkId: link.id }, request.body);
    },
  );

  app.post(
    '/api/open/review/decision',
    {
      config,
      schema: {
        summary: 'Ask for an interview, pass or comment, as the client',
        body: ClientAnswer,
        response: { 200: Message },
      },
    },
    async (request) => {
      const link = await requireLink(request, 'answer');
      await recordAnswer(services, link, request.body, await recruiterOf(request));
      return { message: 'Your recruiter has your answer.' };
    },
  );

  app.post(
    '/api/open/review/resume',
    { config, schema: { summary: 'Download an attached resume, as the client', body: ReviewFileRequest } },
    async (request, reply) =>
      sendResume(reply, (await requireLink(request, 'download')).jobOrderId, request.body.id),
  );

  app.get(
    '/api/job-orders/:id/client-preview',
    {
      schema: {
        summary: "Preview what a job's client links show",
        params: IdParams,
        querystring: ReviewPageQuery,
        response: { 200: Review },
      },
    },
    ({ params, query }) => buildReview(services, { jobOrderId: params.id }, query),
  );

  app.post(
    '/api/job-orders/:id/client-preview/resume',
    {
      config: { writes: false },
      schema: {
        summary: 'Download an attached resume from the preview',
        params: IdParams,
        body: ReviewCandidateId,
      },
    },
    ({ params, body }, reply) => sendResume(reply, params.id, body.id),
  );
};
