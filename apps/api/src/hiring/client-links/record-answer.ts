import type { ClientAnswer, ClientDecision, User } from '@sourcedesk/contracts';
import type { Db } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import { movePeople, rejectPeople, reopenPeople } from '../pipelines/move-people';
import { openPipeline, type Pipeline } from '../pipelines/open-pipeline';
import { firstStageIn } from '../pipelines/stages';
import { changePool } from '../../pool/people/records/lock-pool';
import { feedbackMailJob } from './feedback-mail';
import { deadLink, findActiveLink, type ActiveLink } from './links';
import { requireShown } from './shown-people';
import type { StoredSubmission } from './submissions';

/** `recruiter` is whoever answers while signed in, and so is not the client. */
export async function recordAnswer(
  services: Services,
  link: ActiveLink,
  { token, id, decision, comment: written }: ClientAnswer,
  recruiter?: User,
): Promise<void> {
  const comment = written ?? '';
  const author = recruiter ? `${recruiter.first_name}, for the client` : link.recipient || 'The client';
  await changePool(services.db, async (trx) => {
    const pipeline = await openPipeline(trx, services, link.jobOrderId, { clientName: author });
    // It may have been revoked, or the job closed, while we waited for the lock.
    if (!(await findActiveLink(trx, token))) throw deadLink();
    const submission = await requireShown({ ...services, db: trx }, link.jobOrderId, id);

    const hasChanged =
      decision !== undefined && (await applyDecision(pipeline, submission, decision, comment));
    const answer = { entryId: submission.entryId, linkId: link.id, decision, comment };
    if (!hasChanged && (await isRepeat(trx, answer))) return;

    const { feedbackId } = await trx
      .insertInto('clientFeedback')
      .values({ ...answer, author })
      .returning('id as feedbackId')
      .executeTakeFirstOrThrow();
    if (services.environment.mail) await services.jobs.enqueue(trx, feedbackMailJob, { feedbackId });
  });
}

/** Whether the person's status changed. Nobody moves backwards, and the pipeline refuses to reject a placed person. */
async function applyDecision(
  pipeline: Pipeline,
  { personId, category, isFormerClientsStage }: StoredSubmission,
  decision: ClientDecision,
  note: string,
): Promise<boolean> {
  if (decision === 'pass')
    return (await rejectPeople(pipeline, [personId], { by: 'client', reason: 'other', note })).changed > 0;
  if (category !== 'submitted')
    return (await reopenPeople(pipeline, [personId])).changed > 0 || isFormerClientsStage;
  const stage = firstStageIn(pipeline.stages, 'interview').key;
  return (await movePeople(pipeline, { stage, people: [{ personId }] })).changed > 0;
}

/** Whether it says nothing that this link's last decision and last comment have not said. */
async function isRepeat(
  db: Db,
  answer: { entryId: number; linkId: number; decision?: ClientDecision; comment: string },
): Promise<boolean> {
  const { entryId, linkId, decision, comment } = answer;
  const earlier = await db
    .selectFrom('clientFeedback')
    .select(['decision', 'comment'])
    .where((eb) => eb.and({ entryId, linkId }))
    .orderBy('id', 'desc')
    .execute();
  return (
    (!decision || decision === earlier.find((each) => each.decision)?.decision) &&
    (!comment || comment === earlier.find((each) => each.comment)?.comment)
  );
}
