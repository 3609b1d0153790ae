import { sql, type Updateable } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Tables, Trx } from '../../../platform/database/schema';
import type { Move } from '../../../pool/people/references/move-rows';
import type { EnrolmentRecord } from '../tables';
import { JOB_FIELDS } from '../templates/fields';
import { endedAs, NO_CALL_TO_UNDO } from './end-enrolments';

type Row = Pick<
  EnrolmentRecord,
  'id' | 'personId' | 'sequenceId' | 'jobOrderId' | 'isSingleMail' | 'state' | 'pausedBy' | 'isStoppedByCall'
> & {
  /** With a mail that is being handed over, but not one that can still be held back. */
  stepsTaken: number;
  /** If not, its sequence reads the same for every job. */
  namesJob: boolean;
};

const isLive = ({ state }: Row): boolean => state === 'active' || state === 'held';
const STANDING: Row['state'][] = ['unsubscribed', 'replied', 'bounced', 'stopped', 'finished'];
const rankOf = (row: Row): number => (isLive(row) ? STANDING.length : STANDING.indexOf(row.state));

/** One that has ended stands before one that is live, and then the one that has got furthest. */
const byStanding = (a: Row, b: Row): number =>
  rankOf(a) - rankOf(b) || b.stepsTaken - a.stepsTaken || b.id - a.id;

/** Of the enrolments of records that turn out to be one person: those that give way, and those that only stop. */
function settle(rows: Row[]): { duplicates: Row[]; stopped: Row[] } {
  const outranks = (other: Row, row: Row): boolean =>
    other.personId !== row.personId && byStanding(other, row) < 0;
  const repeats = (other: Row, row: Row): boolean =>
    other.sequenceId === row.sequenceId &&
    (!row.namesJob || other.jobOrderId === row.jobOrderId || (isLive(other) && isLive(row)));
  const duplicates = rows.filter((row) => rows.some((other) => outranks(other, row) && repeats(other, row)));

  const sequences = rows.filter(({ isSingleMail }) => !isSingleMail);
  const isLatest = (row: Row): boolean =>
    !sequences.some(({ personId, id }) => personId === row.personId && id > row.id);
  // Of a single mail, only a reply says anything about a sequence.
  const rivals = rows.filter((row) =>
    row.isSingleMail
      ? row.state === 'replied' && isLatest(row)
      : isLive(row) || (row.state !== 'finished' && isLatest(row)),
  );
  const stopped = rows.filter(
    (row) =>
      isLive(row) &&
      (duplicates.includes(row) || (!row.isSingleMail && rivals.some((other) => outranks(other, row)))),
  );
  return { duplicates, stopped };
}

/** Whether the merge would have stopped it, had no call done so. */
function wouldStop(row: Row, rows: Row[]): boolean {
  const live: Row = { ...row, state: 'active' };
  return settle(rows.map((each) => (each === row ? live : each))).stopped.includes(live);
}

/** Leaves at most one live enrolment, and none if either record's was stopped. Undoing the merge starts nothing again. */
export async function settleMerge(trx: Trx, moves: Move[]): Promise<void> {
  const rows = await trx
    .selectFrom('enrolments')
    .select([
      'id',
      'personId',
      'sequenceId',
      'jobOrderId',
      'isSingleMail',
      'state',
      'pausedBy',
      'isStoppedByCall',
    ])
    .select(
      sql<number>`(
        select count(*)::integer from enrolment_steps as taken left join mail_messages as mail on mail.id = taken.message_id
        where enrolment_id = enrolments.id and mail.state is distinct from 'queued'
      )`.as('stepsTaken'),
    )
    .select(
      sql<boolean>`exists (
        select from sequence_steps
        where sequence_id = enrolments.sequence_id and not is_removed and subject || body ~ ${JOB_FIELDS.join('|')}
      )`.as('namesJob'),
    )
    .where(
      isAnyOf(
        'personId',
        moves.flatMap(({ fromId, toId }) => [fromId, toId]),
      ),
    )
    .execute();
  const keptIds = new Map(moves.map(({ fromId, toId }) => [fromId, toId]));
  const keptIdOf = ({ personId }: Row): number => keptIds.get(personId) ?? personId;
  const update = (which: Row[], values: Updateable<Tables['enrolments']>): Promise<unknown> =>
    trx
      .updateTable('enrolments')
      .set(values)
      .where(
        isAnyOf(
          'id',
          which.map(({ id }) => id),
        ),
      )
      .execute();

  for (const keptId of new Set(rows.map(keptIdOf))) {
    const own = rows.filter((row) => keptIdOf(row) === keptId);
    const { duplicates, stopped } = settle(own);
    await update(duplicates, { isDuplicate: true });
    await update(
      own.filter((row) => row.isStoppedByCall && wouldStop(row, own)),
      NO_CALL_TO_UNDO,
    );
    await update(
      stopped,
      endedAs('stopped', 'Merged with another record of theirs, whose enrolment stands.'),
    );
    const steps = trx.selectFrom('enrolmentSteps').where(
      isAnyOf(
        'enrolmentId',
        stopped.map(({ id }) => id),
      ),
    );
    await trx
      .deleteFrom('tasks')
      .where('id', 'in', steps.select('taskId'))
      .where('doneAt', 'is', null)
      .execute();
    if (!stopped.some(({ pausedBy }) => pausedBy)) continue;
    const going = own.filter((row) => isLive(row) && !stopped.includes(row));
    await update(going, {
      state: 'held',
      pausedBy: 'user',
      detail: 'Merged with a record whose enrolment was paused.',
    });
  }
}

/** A step's task that was made while the two were one is about the person whose enrolment it is. */
export async function returnTasks(trx: Trx, restoredId: number, stayedId: number): Promise<void> {
  await sql`
    update tasks set person_id = ${restoredId}
    from enrolment_steps as taken join enrolments on enrolments.id = taken.enrolment_id
    where tasks.id = taken.task_id and tasks.person_id = ${stayedId} and enrolments.person_id = ${restoredId}
  `.execute(trx);
}
