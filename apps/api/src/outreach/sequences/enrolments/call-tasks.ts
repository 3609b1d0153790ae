// What a call does to a sequence's open steps is written down, so that deleting the call can undo it.
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { TITLES } from '../schedule/other-steps';
import type { CallTask, EnrolmentRecord } from '../tables';
import type { Which } from './end-enrolments';

/** Call it before the steps are taken back. The caller's own call task has been done, so it is completed instead. */
export async function setTasksAside(trx: Trx, which: Which, callerId: number): Promise<void> {
  const now = new Date();
  const { rows } = await sql<CallTask & { enrolmentId: number; isDone: boolean }>`
    select enrolment_id, taken.id as taken_id, tasks.id as task_id,
      coalesce(tasks.title, ${TITLES['linkedin-invitation']}) as title,
      case when tasks.id is null then run.template else tasks.script end as script,
      coalesce(tasks.due_date, taken.done_at::date)::text as due_date,
      coalesce(tasks.owner_id, enrolments.owner_id) as owner_id,
      step.kind = 'call' and tasks.owner_id = ${callerId} as is_done
    from enrolments
    join enrolment_steps as taken on taken.enrolment_id = enrolments.id
    join sequence_steps as step on step.id = taken.step_id
    left join tasks on tasks.id = taken.task_id and tasks.done_at is null
    left join invitation_runs as run on run.id = taken.invitation_run_id and run.finished_at is null
    where ${which} and (tasks.id is not null or run.id is not null)
    order by taken.id
  `.execute(trx);
  for (const { enrolmentId, isDone, ...task } of rows) {
    if (isDone)
      await trx
        .updateTable('tasks')
        .set({ doneAt: now, doneBy: callerId })
        .where('id', '=', task.taskId)
        .execute();
    const noted: CallTask = { ...task, ...(isDone && { doneAt: now.toISOString() }) };
    await trx
      .updateTable('enrolments')
      .set({ callTasks: sql`call_tasks || ${JSON.stringify([noted])}::text::jsonb` })
      .where('id', '=', enrolmentId)
      .execute();
  }
}

export async function giveTasksBack(trx: Trx, enrolment: EnrolmentRecord): Promise<void> {
  for (const task of enrolment.callTasks) {
    if (task.doneAt) await reopen(trx, task.taskId, new Date(task.doneAt));
    else if (task.taskId || (await wasNeverSent(trx, task))) await addAgain(trx, enrolment, task);
  }
  await trx.updateTable('enrolments').set({ callTasks: '[]' }).where('id', '=', enrolment.id).execute();
}

/** Unless its owner has since done it for real. */
async function reopen(trx: Trx, taskId: number | null, doneAt: Date): Promise<void> {
  await trx
    .updateTable('tasks')
    .set({ doneAt: null, doneBy: null })
    .where('id', '=', taskId)
    .where('doneAt', '=', doneAt)
    .execute();
}

/** A cancelled connection request comes back as a task, since a paused sequence must send nothing. */
async function wasNeverSent(trx: Trx, { takenId }: CallTask): Promise<boolean> {
  const cancelled = await trx
    .selectFrom('enrolmentSteps as taken')
    .innerJoin('invitations', 'runId', 'invitationRunId')
    .select('invitations.id')
    .where('taken.id', '=', takenId)
    .where('status', '=', 'cancelled')
    .executeTakeFirst();
  return cancelled !== undefined;
}

async function addAgain(
  trx: Trx,
  { personId, jobOrderId, ownerId: createdBy }: EnrolmentRecord,
  { takenId, title, script, dueDate, ownerId }: CallTask,
): Promise<void> {
  const { id: taskId } = await trx
    .insertInto('tasks')
    .values({ title, script, dueDate, ownerId, createdBy, personId, jobOrderId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await trx.updateTable('enrolmentSteps').set({ taskId }).where('id', '=', takenId).execute();
}
