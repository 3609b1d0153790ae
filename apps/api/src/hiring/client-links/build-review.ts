import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  cleanedCopyName,
  type PageQuery,
  type Person,
  type Review,
  type ReviewCandidate,
} from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/database/bulk-sql';
import { offsetOf } from '../../platform/database/paging';
import type { Db } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import { readPreference } from '../../platform/settings/preference';
import { loadPeople } from '../../pool/people/load-people';
import { requireJobOrder, type StoredJobOrder } from '../job-orders/require-job-order';
import { loadTerms } from '../placements/terms';
import { agencySettings } from './agency';
import { cleanResume } from './redaction/clean-resume';
import { isOnlyRemoved, redactorFor, type Redact } from './redaction/redactor';
import { loadShown, publicIdOf } from './shown-people';
import type { StoredSubmission } from './submissions';

const MOST_RESUME_CHARACTERS = 60_000;

interface Extras {
  resumeText: string | null;
  /** Also those that were taken off the record, or are withheld. */
  contacts: { kind: string; value: string }[];
}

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
  const personIds = shown.map(({ personId }) => personId);
  const people = new Map((await loadPeople(db, personIds)).map((person) => [person.id, person]));
  const extras = await loadExtras(db, personIds);
  const terms = await loadTerms(
    db,
    shown.map(({ entryId }) => entryId),
  );
  const comments = linkId === undefined ? [] : await loadComments(db, linkId, shown);

  const candidates: ReviewCandidate[] = [];
  for (const submission of shown) {
    const [person, extra] = [people.get(submission.personId), extras.get(submission.personId)];
    if (!person || !extra) continue;
    const redact = redactorOf(person, extra, payOf(job, terms.get(submission.entryId)));
    const profile = profileOf(person, redact);
    candidates.push({
      id: publicIdOf(secretKey, submission),
      ...profile,
      writeUp: redact(submission.writeUp) || null,
      resume: cleanResume(extra.resumeText ?? '', person.name, redact),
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
  'name' | 'title' | 'company' | 'location' | 'summary' | 'skills' | 'jobs' | 'education'
>;

function profileOf(person: Person, redact: Redact): Profile {
  const field = (text: string | null): string | null => {
    const redacted = redact(text ?? '');
    return isOnlyRemoved(redacted) ? null : redacted;
  };
  return {
    name: shownName(person.name),
    title: field(person.title),
    company: field(person.company),
    location: field(person.location),
    summary: field(person.summary),
    skills: person.skills.flatMap((skill) => field(skill) ?? []),
    jobs: person.jobs.map(({ title, employer, start, end, current }) => ({
      title: field(title),
      employer: field(employer),
      start: monthOrNull(start),
      end: monthOrNull(end),
      current,
    })),
    education: person.education.map(({ school, degree }) => ({
      school: field(school),
      degree: field(degree),
    })),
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

const payOf = (...offers: (Pick<StoredJobOrder, 'payRate' | 'salary'> | undefined)[]): string[] =>
  offers.flatMap((offer) => [offer?.payRate ?? [], offer?.salary ?? []].flat());

function redactorOf(person: Person, { contacts }: Extras, pay: string[]): Redact {
  const valuesOf = (...kinds: string[]): string[] =>
    contacts.filter(({ kind }) => kinds.includes(kind)).map(({ value }) => value);
  const socialHandles = Object.values(person.links).flatMap((url) => /([\w.-]+)\/?$/.exec(url)?.[1] ?? []);
  return redactorFor({
    name: person.name,
    emails: valuesOf('email'),
    phones: valuesOf('phone'),
    handles: [...valuesOf('slug', 'member'), ...socialHandles],
    organisations: [person.company, ...person.jobs.map(({ employer }) => employer)].filter(
      (each) => each !== null,
    ),
    amounts: [...pay, ...(person.rate?.text.match(/\d[\d,.]*k?/gi) ?? [])],
  });
}

async function loadExtras(db: Db, personIds: number[]): Promise<Map<number, Extras>> {
  const { rows } = await sql<Extras & { id: number }>`
    select id,
      (select left(resume_text, ${MOST_RESUME_CHARACTERS}) from sightings
        where person_id = people.id and resume_file_id = people.resume_file_id limit 1) as resume_text,
      to_json(array(
        select json_build_object('kind', kind, 'value', value) from contact_points where person_id = people.id
      )) as contacts
    from people where ${isAnyOf('id', personIds)}
  `.execute(db);
  return new Map(rows.map(({ id, ...extras }) => [id, extras]));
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
