import {
  CLIENT_CATEGORIES,
  REJECTER_LABELS,
  type Rejecter,
  type StageCategory,
  type Submission,
  type SubmissionEdit,
} from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Trx } from '../../platform/database/schema';
import { HttpError } from '../../platform/http/http-error';
import type { Services } from '../../platform/services';
import { objectionsTo } from '../../pool/people/opt-outs/may-contact';
import { cleanedCopiesOf } from '../../pool/people/resume-files/cleaned-copies';
import { STANDS } from '../pipelines/events';
import { findEntries, NOT_IN_JOB, type Pipeline } from '../pipelines/open-pipeline';
import type { Approval } from './approval/approved-text';
import { approve } from './approval/change-approval';

export interface StoredSubmission extends Omit<Submission, 'textState'>, Approval {
  entryId: number;
  /** A resume or a summary, which may yet clean to nothing. */
  hasText: boolean;
  category: StageCategory;
  rejectedBy: Rejecter | null;
  /** They reached their stage while the job had another client, and this one has not asked to meet them since. */
  isFormerClientsStage: boolean;
}

type Pool = Pick<Services, 'db' | 'secretKey'>;

/** Null unless the file is still this person's: undoing a merge can show that it was someone else's. */
const ownResume = (fileId: string): RawBuilder<Submission['attachedResume']> => sql`(
  select json_build_object('id', files.id, 'name', files.name) from sightings join files on files.id = resume_file_id
  where person_id = people.id and resume_file_id = ${sql.ref(fileId)} limit 1
)`;

/** For a query on `pipelineEntries`: whether the job had another client at that time. */
const hadOtherClient = (at: RawBuilder<Date>): RawBuilder<boolean> => sql`coalesce((
  select former.client_id <> job.client_id from former_clients former join job_orders job on job.id = former.job_order_id
  where job.id = pipeline_entries.job_order_id and replaced_at > ${at} order by replaced_at limit 1
), false)`;

const REJECTED_AT = sql<Date>`(
  select max(created_at) from pipeline_events where entry_id = pipeline_entries.id and kind = 'rejected' and ${STANDS}
)`;

const ADVANCED_AT = sql<Date>`greatest(pipeline_entries.moved_at, (
  select max(created_at) from client_feedback where entry_id = pipeline_entries.id and decision = 'interview'
))`;

/** In the order in which they joined the job, so that no answer moves anyone on the client's page. */
export async function loadSubmissions(pool: Pool, jobOrderId: number): Promise<StoredSubmission[]> {
  const rows = await pool.db
    .selectFrom('pipelineEntries')
    .innerJoin('pipelineStages', 'key', 'stage')
    .innerJoin('people', 'people.id', 'personId')
    .leftJoin('submissions', 'entryId', 'pipelineEntries.id')
    .select(['pipelineEntries.id as entryId', 'personId', 'people.name', 'rejectedBy', 'category'])
    .select([
      'pipelineStages.name as stageName',
      sql<string>`coalesce(write_up, '')`.as('writeUp'),
      ownResume('people.resumeFileId').as('newestResume'),
      ownResume('attachedFileId').as('attachedResume'),
      'approvedFileId',
      'approvedLines',
      sql<string[]>`coalesce(struck_lines, '{}')`.as('struckLines'),
      sql<boolean>`people.resume_file_id is not null or people.summary is not null`.as('hasText'),
      hadOtherClient(REJECTED_AT).as('isFormerClientsRejection'),
      hadOtherClient(ADVANCED_AT).as('isFormerClientsStage'),
    ])
    .where('jobOrderId', '=', jobOrderId)
    .where((eb) => eb.or([eb('category', 'in', CLIENT_CATEGORIES), eb('writeUp', '<>', '')]))
    .orderBy('pipelineEntries.id')
    .execute();
  const objections = await objectionsTo(
    pool,
    rows.map(({ personId }) => ({ personId })),
  );
  const files = rows.flatMap(({ attachedResume, newestResume }) => attachedResume ?? newestResume ?? []);
  const copies = await cleanedCopiesOf(
    pool.db,
    files.map(({ id }) => id),
  );
  for (const file of files) file.cleanedBecause = copies.get(file.id)?.reason;
  return rows.map(({ isFormerClientsRejection, ...row }, at) =>
    objections[at] === 'do-not-contact'
      ? { ...row, hiddenBecause: 'Do not contact', newestResume: null, attachedResume: null, hasText: false }
      : { ...row, hiddenBecause: whyHidden(row, isFormerClientsRejection) },
  );
}

/** Someone whom this client passed on stays, so that they can change their mind. */
function whyHidden(
  { category, rejectedBy }: Pick<StoredSubmission, 'category' | 'rejectedBy'>,
  isFormerClientsRejection: boolean,
): string | null {
  if (!CLIENT_CATEGORIES.includes(category)) return 'Not submitted';
  if (rejectedBy === 'client') return isFormerClientsRejection ? 'Rejected by an earlier client' : null;
  return rejectedBy && REJECTER_LABELS[rejectedBy];
}

export async function editSubmission(
  { trx, job }: Pipeline,
  personId: number,
  { writeUp, previousWriteUp, attachedFileId, approval }: SubmissionEdit,
): Promise<void> {
  const entry = (await findEntries(trx, job.id, [personId])).get(personId);
  if (!entry) throw new HttpError(404, NOT_IN_JOB);

  const stored = await trx
    .selectFrom('submissions')
    .selectAll()
    .where('entryId', '=', entry.id)
    .executeTakeFirst();
  const present = stored?.writeUp ?? '';
  if (previousWriteUp !== undefined && present !== previousWriteUp && present !== writeUp)
    throw new HttpError(409, `A colleague has changed the write-up of ${entry.name} meanwhile.`);

  if (attachedFileId && !(await isResumeOf(trx, entry.personId, attachedFileId)))
    throw new HttpError(400, "The attached file must be one of this person's resumes.");
  if (approval?.fileId && !(await isResumeOf(trx, entry.personId, approval.fileId)))
    throw new HttpError(409, `That resume is not on the record of ${entry.name}. Open their text again.`);

  const values = { entryId: entry.id, writeUp, attachedFileId, ...(approval && approve(stored, approval)) };
  await trx
    .insertInto('submissions')
    .values(values)
    .onConflict((conflict) => conflict.column('entryId').doUpdateSet(values))
    .execute();
}

async function isResumeOf(trx: Trx, personId: number, resumeFileId: string): Promise<boolean> {
  const sighting = await trx
    .selectFrom('sightings')
    .select('id')
    .where((eb) => eb.and({ personId, resumeFileId }))
    .executeTakeFirst();
  return sighting !== undefined;
}
