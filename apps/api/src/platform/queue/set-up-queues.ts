import { isDeepStrictEqual } from 'node:util';
import type { PgBoss, Queue } from 'pg-boss';
import type { BackgroundJob } from './job';

/** A crash or an outage is rarely the job's fault and costs one retry. An error of its own costs five. */
const RETRIES = 25;
const COST_OF_AN_ERROR = 5;

/**
 * After this many tries, a crashed job pauses ever longer. A run of restarts then cannot use up its retries, and if
 * it causes the crashes, the server gets to work in between.
 */
const TRIES_AT_ONCE = 5;
const LONGEST_PAUSE_SECONDS = 120;

/** A job whose process has died is noticed by its missing heartbeat and handed out again. */
const POLICY = {
  heartbeatSeconds: 20,
  expireInSeconds: 12 * 3600,
  retryLimit: RETRIES,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 30,
  notify: true,
};

export const givenUpQueueOf = (job: BackgroundJob): string => `${job.name}-given-up`;

export async function setUpQueues(boss: PgBoss, jobs: BackgroundJob[]): Promise<void> {
  const queues = new Map((await boss.getQueues()).map((queue) => [queue.name, queue]));
  // A queue that an earlier version made takes today's policy.
  const setUp = async (name: string, options: Omit<Queue, 'name'>): Promise<void> => {
    const stored = queues.get(name);
    if (!stored) await boss.createQueue(name, options);
    else if (!isDeepStrictEqual({ ...stored, ...options }, { ...stored }))
      await boss.updateQueue(name, options);
  };
  const schedules = new Map((await boss.getSchedules()).map(({ name, cron }) => [name, cron]));
  for (const job of jobs) {
    const deadLetter = job.giveUp && givenUpQueueOf(job);
    if (deadLetter) await setUp(deadLetter, POLICY);
    await setUp(job.name, { ...POLICY, ...(deadLetter && { deadLetter }) });
    if (job.schedule && job.schedule !== schedules.get(job.name))
      await boss.schedule(job.name, job.schedule, {});
  }
}

/** The queue itself takes one retry for any failure; this takes the rest. */
export async function chargeForError(boss: PgBoss, queue: string, id: string): Promise<void> {
  await boss
    .getDb()
    .executeSql(
      'update pgboss.job set retry_limit = greatest(retry_limit - $3, 0) where name = $1 and id = $2',
      [queue, id, COST_OF_AN_ERROR - 1],
    );
}

/** Gives back the retry that the queue takes, for a failure that only an admin can end. */
export async function refundRetry(boss: PgBoss, queue: string, id: string): Promise<void> {
  await boss
    .getDb()
    .executeSql('update pgboss.job set retry_limit = retry_limit + 1 where name = $1 and id = $2', [
      queue,
      id,
    ]);
}

/** Only one process can open the embedded database, so a job that is active at start-up died with the last one. */
export async function resumeInterruptedJobs(boss: PgBoss): Promise<void> {
  const db = boss.getDb();
  const { rows } = await db.executeSql(
    "select name, id, retry_count + 1 as tries from pgboss.job where state = 'active'",
  );
  for (const { name, id, tries } of rows as { name: string; id: string; tries: number }[]) {
    const seconds = tries < TRIES_AT_ONCE ? 0 : Math.min(LONGEST_PAUSE_SECONDS, 2 ** (tries - TRIES_AT_ONCE));
    await boss.fail(name, id);
    await db.executeSql(
      'update pgboss.job set start_after = now() + make_interval(secs => $3) where name = $1 and id = $2',
      [name, id, seconds],
    );
  }
}
