// The recruiter's side of approval: the newest text, and whether it has been checked.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { lineIdsOf, type Submission, type TextState, type TextToCheck } from '@sourcedesk/contracts';
import { HttpError } from '../../../platform/http/http-error';
import type { Services } from '../../../platform/services';
import { objectionTo } from '../../../pool/people/opt-outs/may-contact';
import type { StoredJobOrder } from '../../job-orders/require-job-order';
import { findEntries, NOT_IN_JOB } from '../../pipelines/open-pipeline';
import { loadSubjects, type Subject } from '../subjects';
import type { StoredSubmission } from '../submissions';
import { checkedIn, loadApprovedText } from './approved-text';
import { loadResumeLines, summaryLines } from './cleaned-text';

type Pool = Pick<Services, 'db' | 'secretKey'>;
type Text = Pick<TextToCheck, 'summary' | 'resume'>;

async function loadNewest(pool: Pool, subject: Subject, fileId: string | null): Promise<Text> {
  const resume = await loadResumeLines(pool, subject, fileId);
  const inResume = new Set(lineIdsOf({ summary: [], resume }));
  const summary = summaryLines(pool.secretKey, subject, subject.person.summary, resume);
  return { summary: summary.every(({ id }) => inResume.has(id)) ? [] : summary, resume };
}

/** For anyone in the job, since the text is checked on the way into Submitted. */
export async function loadTextToCheck(
  pool: Pool,
  job: StoredJobOrder,
  askedId: number,
): Promise<TextToCheck> {
  const entry = (await findEntries(pool.db, job.id, [askedId])).get(askedId);
  if (!entry) throw new HttpError(404, NOT_IN_JOB);
  const { id: entryId, personId } = entry;
  if ((await objectionTo(pool, { personId })) === 'do-not-contact')
    return { isWithheld: true, fileId: null, summary: [], resume: [], struck: [], added: [] };

  const subject = (await loadSubjects(pool.db, job, [{ entryId, personId }])).get(personId);
  const stored = await pool.db
    .selectFrom('people')
    .leftJoin('submissions', (join) => join.on('entryId', '=', entryId))
    .select(['resumeFileId', 'approvedLines', 'struckLines'])
    .where('id', '=', personId)
    .executeTakeFirst();
  if (!subject || !stored) throw new HttpError(404, NOT_IN_JOB);

  const { resumeFileId: fileId, approvedLines } = stored;
  const text = await loadNewest(pool, subject, fileId);
  const [approved, struck] = [new Set(approvedLines), new Set(stored.struckLines)];
  const ids = lineIdsOf(text);
  return {
    ...text,
    isWithheld: false,
    fileId,
    struck: ids.filter((id) => struck.has(id)),
    added: approvedLines ? ids.filter((id) => !approved.has(id) && !struck.has(id)) : [],
  };
}

/** Only text that a recruiter has been through is cleaned for this, so a bulk submission costs nothing. */
export async function withTextStates(
  pool: Pool,
  job: StoredJobOrder,
  submissions: StoredSubmission[],
): Promise<Submission[]> {
  const approved = submissions.filter(({ hasText, approvedLines }) => hasText && approvedLines);
  const subjects = await loadSubjects(pool.db, job, approved);
  const listed: Submission[] = [];
  for (const submission of submissions) {
    const subject = subjects.get(submission.personId);
    const untouched = submission.hasText ? 'unchecked' : 'none';
    listed.push({ ...submission, textState: subject ? await stateOf(pool, subject, submission) : untouched });
  }
  return listed;
}

async function stateOf(pool: Pool, subject: Subject, submission: StoredSubmission): Promise<TextState> {
  await nextTurn();
  const fileId = submission.newestResume?.id ?? null;
  const ids = lineIdsOf(await loadNewest(pool, subject, fileId));
  const checked = checkedIn(submission);
  if (fileId === submission.approvedFileId && ids.every((id) => checked.has(id))) {
    if (ids.length === 0) return 'none';
    return ids.every((id) => submission.struckLines.includes(id)) ? 'struck' : 'shown';
  }
  const { summary, resume } = await loadApprovedText(pool, subject, submission);
  return summary || resume.length > 0 ? 'changed' : 'unchecked';
}
