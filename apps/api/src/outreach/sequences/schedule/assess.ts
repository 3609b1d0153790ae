// The check at the moment of acting. Much may have changed since the person was enrolled.
import { HOUR_MS, type StepKind } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Db, Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { holdOn, holdOnScan, loadAddresses, type Addresses } from '../enrolling/choose-address';
import { endEnrolments, IS_LIVE, type Which } from '../enrolments/end-enrolments';
import { NO_POSTAL_ADDRESS } from '../settings';
import type { EnrolmentRecord, SequenceRecord } from '../tables';
import { fieldsOf } from '../templates/fields';
import { fillStep, type FilledStep, type StepTexts } from '../templates/fill-step';
import { loadAddressees, loadJobs, senderOf, type Addressee, type Job } from '../templates/load-facts';
import { mailboxProblem, type Pace } from './pace';

export interface Work
  extends EnrolmentRecord, StepTexts, Pick<SequenceRecord, 'hasPrivacyNotice' | 'anyTime'> {
  stepId: number;
  kind: StepKind;
  isRejected: boolean;
  /** Its thread has a reply, as one that was found in Sent after a restore can. */
  isAnswered: boolean;
}

export interface Ready {
  work: Work;
  filled: FilledStep;
  /** Of an email. */
  to: Addresses['usable'][number] | undefined;
}

export type Obstacle = { work: Work; stop: string } | { work: Work; hold: string; missing?: string[] };

/** For what changes with nobody to tell us, such as an address's verdict. */
const RECHECK_MS = 6 * HOUR_MS;

/** Enrolments with their next step. What was brought forward comes first, then single mails, follow-ups and new people. */
export async function loadWork(db: Db, which: Which, limit: number): Promise<Work[]> {
  const { rows } = await sql<Work>`
    select enrolments.*, step.kind, step.body, has_privacy_notice, any_time,
      -- After an edit, a follow-up can be someone's first mail.
      case when step.subject <> '' or thread_id is not null then step.subject else coalesce((
        select subject from sequence_steps where sequence_id = sequences.id and subject <> ''
        order by is_removed, position limit 1
      ), '') end as subject,
      exists (
        select from pipeline_entries as entry
        where entry.job_order_id = enrolments.job_order_id and entry.person_id = enrolments.person_id
          and rejected_by is not null offset 0
      ) as is_rejected,
      exists (
        select from mail_messages as mail where mail.thread_id = enrolments.thread_id and mail.kind = 'reply' offset 0
      ) as is_answered
    from enrolments
    join sequence_steps as step on step.id = enrolments.step_id
    join sequences on sequences.id = enrolments.sequence_id
    where ${which}
    order by step_id is distinct from hurried_step_id, not enrolments.is_single_mail, thread_id is null, due_at, enrolments.id
    limit ${limit}
  `.execute(db);
  return rows;
}

export async function assess(db: Db, pace: Pace, works: Work[]): Promise<(Ready | Obstacle)[]> {
  if (works.length === 0) return [];
  const { mailbox, settings } = pace;
  const personIds = works.map(({ personId }) => personId);
  const people = await loadAddressees(db, personIds);
  const jobs = await loadJobs(
    db,
    works.flatMap(({ jobOrderId }) => jobOrderId ?? []),
  );
  const addressesOf = await loadAddresses(db, personIds);
  const isTaken = await loadTakenAddresses(
    db,
    works.flatMap(({ personId, threadId }) => (threadId ? [] : addressesOf(personId).usable.slice(0, 1))),
  );
  const sender = senderOf(pace.firstName, mailbox);

  return works.map((work) => {
    const [person, job] = [people.get(work.personId), jobs.get(work.jobOrderId ?? 0)];
    const stop = reasonToStop(work, person, job);
    if (stop) return { work, stop };
    if (mailbox.state === 'disconnected') return { work, hold: mailboxProblem(mailbox) };
    if (job?.status === 'on-hold' && !work.isSingleMail) return { work, hold: 'The job is on hold.' };
    const unchecked = person && holdOnScan(person, work.kind);
    if (unchecked) return { work, ...unchecked };

    const filled = fillStep(work, fieldsOf(person, job, sender));
    if (filled.hold) return { work, hold: filled.hold, missing: filled.missing };
    if (work.kind !== 'email') return { work, filled, to: undefined };
    if (!settings.postalAddress) return { work, hold: NO_POSTAL_ADDRESS };

    const { usable, lack } = addressesOf(work.personId);
    const to = work.threadId ? usable.find(({ address }) => address === work.address) : usable[0];
    if (to && !work.threadId && isTaken(work, to.key))
      return { work, stop: 'Another record with their address was written to.' };
    const unconfirmed = work.threadId ? undefined : holdOn(to);
    if (unconfirmed) return { work, ...unconfirmed };
    if (to) return { work, filled, to };
    return work.threadId
      ? { work, stop: 'The address that the first mail went to can no longer be used.' }
      : { work, hold: lack, missing: ['email'] };
  });
}

/** An address can be added after enrolling, and so be one that another record's enrolment has written to. */
async function loadTakenAddresses(
  db: Db,
  addresses: Addresses['usable'],
): Promise<(work: Work, key: string) => boolean> {
  if (addresses.length === 0) return () => false;
  const begun = await db
    .selectFrom('enrolments')
    .select(['personId', 'addressKey', 'sequenceId', 'jobOrderId'])
    .select(sql<boolean>`${IS_LIVE} and not is_single_mail`.as('isInSequence'))
    .where(
      isAnyOf(
        'addressKey',
        addresses.map(({ key }) => key),
      ),
    )
    .where('threadId', 'is not', null)
    .execute();
  return (work, key) =>
    begun.some(
      (other) =>
        other.addressKey === key &&
        other.personId !== work.personId &&
        ((other.isInSequence && !work.isSingleMail) ||
          (other.sequenceId === work.sequenceId && other.jobOrderId === work.jobOrderId)),
    );
}

function reasonToStop(work: Work, person: Addressee | undefined, job: Job | undefined): string | undefined {
  if (!person || person.doNotContact) return 'Marked Do not contact.';
  if (work.isSingleMail) return undefined;
  if (work.isAnswered) return 'They had already replied.';
  if (job?.status === 'closed') return 'The job was closed.';
  return work.isRejected ? 'They were rejected for the job.' : undefined;
}

export const isReady = (assessed: Ready | Obstacle): assessed is Ready => 'filled' in assessed;

export async function recordObstacle(trx: Trx, services: Services, obstacle: Obstacle): Promise<void> {
  const { id } = obstacle.work;
  if ('stop' in obstacle) {
    await endEnrolments(trx, services, sql`id = ${id}`, 'stopped', obstacle.stop);
    return;
  }
  const { hold: detail, missing = [] } = obstacle;
  await trx
    .updateTable('enrolments')
    .set({
      state: 'held',
      detail,
      missing: JSON.stringify(missing),
      recheckAt: new Date(Date.now() + RECHECK_MS),
    })
    .where('id', '=', id)
    .where(IS_LIVE)
    .execute();
}
