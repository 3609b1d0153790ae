import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  cleanedCopyName,
  type PageQuery,
  type Person,
  type Review,
  type ReviewCandidate,
} from '@sourcedesk/contracts';
import { isAnyOf } from '../../platform/database/bulk-sql';
import { offsetOf } from '../../platform/database/paging';
import type { Db } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import { readPreference } from '../../platform/settings/preference';
import { requireJobOrder } from '../job-orders/require-job-order';
import { agencySettings } from './agency';
import { loadApprovedText, type ApprovedText } from './approval/approved-text';
import { isOnlyRemoved, redactorFor, type Redact } from './redaction/redactor';
import { loadShown, publicIdOf } from './shown-people';
import { loadSubjects, payOf } from './subjects';
import type { StoredSubmission } from './submissions';

/** All that a client receives, field by field. The recruiter's preview is this too, without a link. */
export async function buildReview(
  services: Services,
  { jobOrderId, linkId }: { jobOrderId: number; linkId?: number },
  page: PageQuery,
): Promise<Review> {
  const { db, secretKey } = services;
  const job = await requireJobOrder(db, jobOrderId);
  const { client } = await db
    .selectFrom('clients')
    .select('name as client')
    .where('id', '=', job.clientId)
    .executeTakeFirstOrThrow();
  const everyone = await loadShown(services, jobOrderId);
  const shown = everyone.slice(offsetOf(page), offsetOf(page) + page.limit);
  const subjects = await loadSubjects(db, job, shown);
  const comments = linkId === undefined ? [] : await loadComments(db, linkId, shown);

  const candidates: ReviewCandidate[] = [];
  for (const submission of shown) {
    const subject = subjects.get(submission.personId);
    if (!subject) continue;
    const { person, redact } = subject;
    const { isStruck, ...text } = await loadApprovedText(services, subject, submission);
    candidates.push({
      id: publicIdOf(secretKey, submission),
      ...profileOf(person, redact, isStruck),
      ...text,
      writeUp: redact(submission.writeUp) || null,
      fileName: submission.attachedResume && resumeFileName(submission),
      status: statusOf(submission),
      comments: comments
        .filter(({ entryId }) => entryId === submission.entryId)
        .map(({ comment, createdAt }) => ({ text: redact(comment), at: createdAt.toISOString() })),
    });
    // A page of long resumes must not hold up other requests.
    await nextTurn();
  }

  const redact = redactorFor({ organisations: [client], amounts: payOf(job) });
  return {
    agency: await readPreference(db, agencySettings),
    job: { title: redact(job.title), client: redact(client) },
    candidates,
    total: everyone.length,
  };
}

/** The uploaded name can hold an email or a rate. */
export function resumeFileName({ name, attachedResume }: StoredSubmission): string {
  if (attachedResume?.cleanedBecause) return cleanedCopyName(`${shownName(name)} resume`);
  const extension =
    /\.(?:pdf|docx?|rtf|odt|html?|mht(?:ml)?|json|txt|md)$/i.exec(attachedResume?.name ?? '')?.[0] ?? '';
  return `${shownName(name)} resume${extension.toLowerCase()}`;
}

function shownName(name: string): string {
  const redacted = redactorFor({})(name);
  return isOnlyRemoved(redacted) ? 'Candidate' : redacted;
}

type Profile = Pick<
  ReviewCandidate,
  'name' | 'title' | 'company' | 'location' | 'skills' | 'jobs' | 'education'
>;

function profileOf(person: Person, redact: Redact, isStruck: ApprovedText['isStruck']): Profile {
  const field = (text: string | null): string | null => {
    const redacted = redact(text ?? '');
    return isOnlyRemoved(redacted) || isStruck(redacted) ? null : redacted;
  };
  return {
    name: shownName(person.name),
    title: field(person.title),
    company: field(person.company),
    location: field(person.location),
    skills: person.skills.flatMap((skill) => field(skill) ?? []),
    jobs: person.jobs
      .map(({ title, employer, start, end, current }) => ({
        title: field(title),
        employer: field(employer),
        start: monthOrNull(start),
        end: monthOrNull(end),
        current,
      }))
      .filter(({ title, employer }) => title ?? employer),
    education: person.education
      .map(({ school, degree }) => ({
        school: field(school),
        degree: field(degree),
      }))
      .filter(({ school, degree }) => school ?? degree),
  };
}

/** The pool stores a source's dates unchecked. */
const monthOrNull = (date: string | null): string | null =>
  /^\d{4}(?:-\d\d)?(?!\d)/.exec(date ?? '')?.[0] ?? null;

function statusOf({
  category,
  rejectedBy,
  isFormerClientsStage,
}: StoredSubmission): ReviewCandidate['status'] {
  if (rejectedBy) return 'passed';
  if (category === 'placed') return category;
  return (category === 'interview' || category === 'offer') && !isFormerClientsStage ? category : 'waiting';
}

function loadComments(
  db: Db,
  linkId: number,
  shown: StoredSubmission[],
): Promise<{ entryId: number; comment: string; createdAt: Date }[]> {
  const entryIds = shown.map(({ entryId }) => entryId);
  return db
    .selectFrom('clientFeedback')
    .select(['entryId', 'comment', 'createdAt'])
    .where(isAnyOf('entryId', entryIds))
    .where('linkId', '=', linkId)
    .where('comment', '<>', '')
    .orderBy('id')
    .execute();
}
