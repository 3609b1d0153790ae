import { sql, type RawBuilder } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { NOT_HELD, type Which } from '../enrolments/end-enrolments';
import { assess, isReady, loadWork, recordObstacle, type Ready } from './assess';
import { roundGapMs } from './follow-up-reads';
import { queueStepMail } from './mail-step';
import { takeOtherStep } from './other-steps';
import { latest, loadPace, type Pace } from './pace';
import { hoursOf, nextOpening } from './sending-hours';

/** How many enrolments one run looks at for each kind of work, which keeps its transaction short. */
const BATCH = { holds: 100, others: 20, mails: 1 };
/** The outbox says when a mail has gone, but not when it puts one off. */
const LOOK_AT_OUTBOX_MS = 60_000;

type Agenda = Record<'holds' | 'others' | 'mails' | 'anyTimeMails' | 'followUps', Date | null>;

/**
 * Does what is due in one mailbox's enrolments, and gives the time of the next run. It holds the pool's lock and
 * waits on nothing outside, so any number of processes can call it.
 */
export async function runDueSteps(
  trx: Trx,
  services: Services,
  mailboxId: number,
): Promise<Date | undefined> {
  const pace = await loadPace(trx, mailboxId);
  const loadTimes = async (): Promise<Agenda> => {
    const agenda = await loadAgenda(trx, mailboxId);
    return timesOf(pace, agenda, agenda.followUps ? await roundGapMs(trx) : 0);
  };
  const times = await loadTimes();
  const isDue = (time: Date | null): boolean => time !== null && time <= pace.now;
  const own = sql`mailbox_id = ${mailboxId}`;
  const due = sql`${own} and state = 'active' and due_at <= ${pace.now}`;

  async function findReady(which: Which, limit: number): Promise<Ready[]> {
    const assessed = await assess(trx, pace, await loadWork(trx, which, limit));
    for (const each of assessed) if (!isReady(each)) await recordObstacle(trx, services, each);
    return assessed.filter(isReady);
  }

  if (isDue(times.holds)) {
    const freed = await findReady(
      sql`${own} and state = 'held' and paused_by is null and recheck_at <= ${pace.now}`,
      BATCH.holds,
    );
    await trx
      .updateTable('enrolments')
      .set({ ...NOT_HELD, state: 'active' })
      .where(
        isAnyOf(
          'id',
          freed.map(({ work }) => work.id),
        ),
      )
      .where('state', '=', 'held')
      .execute();
  }
  if (isDue(times.others)) {
    for (const ready of await findReady(sql`${due} and step.kind <> 'email'`, BATCH.others))
      await takeOtherStep(trx, services, pace, ready);
  }
  if (isDue(times.mails) || isDue(times.anyTimeMails) || isDue(times.followUps)) {
    const isAnyTimeOnly = isDue(times.anyTimeMails) && !isDue(times.mails);
    const [ready] = await findReady(
      sql`${due} and step.kind = 'email' and (${!isAnyTimeOnly} or any_time)`,
      BATCH.mails,
    );
    if (ready) {
      const allowedAt = ready.work.anyTime ? times.anyTimeMails : times.mails;
      await queueStepMail(
        trx,
        services,
        pace,
        ready,
        allowedAt && !isDue(allowedAt) ? allowedAt : new Date(),
      );
      pace.isOutboxBusy = true;
    }
  }

  const next = Object.values(times).some(isDue) ? await loadTimes() : times;
  return Object.values(next)
    .filter((time) => time !== null)
    .sort((a, b) => a.getTime() - b.getTime())[0];
}

/** When each kind of work is first wanted. */
function loadAgenda(trx: Trx, mailboxId: number): Promise<Agenda> {
  const first = (condition: RawBuilder<unknown>): RawBuilder<Date | null> =>
    sql`min(due_at) filter (where ${condition})`;
  return trx
    .selectFrom('enrolments')
    .innerJoin('sequenceSteps as step', 'step.id', 'stepId')
    .innerJoin('sequences', 'sequences.id', 'enrolments.sequenceId')
    .select([
      sql<Date | null>`(
        select min(recheck_at) from enrolments where mailbox_id = ${mailboxId} and state = 'held' and paused_by is null
      )`.as('holds'),
      first(sql`kind <> 'email'`).as('others'),
      first(sql`kind = 'email'`).as('mails'),
      first(sql`kind = 'email' and any_time`).as('anyTimeMails'),
      first(sql`kind = 'email' and thread_id is not null`).as('followUps'),
    ])
    .where('mailboxId', '=', mailboxId)
    .where(sql<boolean>`state = 'active'`)
    .executeTakeFirstOrThrow();
}

/**
 * When each is allowed. A mailbox that is not active says when it is again. A follow-up that is due is queued `leadMs`
 * before the hours or the gap let it go, so that the inboxes are read meanwhile.
 */
function timesOf(pace: Pace, agenda: Agenda, leadMs: number): Agenda {
  const { mailbox, settings, now, restUntil, capOpensAt, isOutboxBusy } = pace;
  const freeAt = isOutboxBusy ? new Date(now.getTime() + LOOK_AT_OUTBOX_MS) : now;
  const allowed = (dueAt: Date | null, anyTime: boolean): Date | null =>
    dueAt && mailbox.state === 'active'
      ? nextOpening(latest(dueAt, freeAt, restUntil, capOpensAt), hoursOf(settings, mailbox, { anyTime }))
      : null;
  const goesAt = allowed(agenda.followUps, false);
  return {
    ...agenda,
    mails: allowed(agenda.mails, false),
    anyTimeMails: allowed(agenda.anyTimeMails, true),
    followUps: goesAt && latest(new Date(goesAt.getTime() - leadMs), agenda.followUps, freeAt),
  };
}
