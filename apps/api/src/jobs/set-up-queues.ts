import type { PgBoss } from 'pg-boss';
import type { Job } from './job';

/** A job whose process has died is noticed by its missing heartbeat and handed out again. */
const POLICY = {
  heartbeatSeconds: 20,
  expireInSeconds: 12 * 3600,
  retryLimit: 5,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 60,
  notify: true,
};

/** A crash is rarely the job's fault and earns it another try, but one that does cause them must end. */
const MOST_RETRIES = 25;

export const givenUpQueueOf = (job: Job): string => `${job.name}-given-up`;

export async function createMissingQueues(boss: PgBoss, jobs: Job[]): Promise<void> {
  const queues = new Set((await boss.getQueues()).map(({ name }) => name));
  const schedules = new Map((await boss.getSchedules()).map(({ name, cron }) => [name, cron]));
  for (const job of jobs) {
    const deadLetter = job.giveUp && givenUpQueueOf(job);
    if (deadLetter && !queues.has(deadLetter)) await boss.createQueue(deadLetter, POLICY);
    if (!queues.has(job.name))
      await boss.createQueue(job.name, { ...POLICY, ...(deadLetter && { deadLetter }) });
    if (job.schedule && job.schedule !== schedules.get(job.name))
      await boss.schedule(job.name, job.schedule, {});
  }
}

/** Only one process can open the embedded database, so a job that is active at start-up died with the last one. */
export async function resumeInterruptedJobs(boss: PgBoss): Promise<void> {
  const db = boss.getDb();
  const { rows } = await db.executeSql(
    "update pgboss.job set retry_limit = least(retry_limit + 1, $1) where state = 'active' returning name, id",
    [MOST_RETRIES],
  );
  for (const { name, id } of rows as { name: string; id: string }[]) {
    await boss.fail(name, id);
    await db.executeSql('update pgboss.job set start_after = now() where name = $1 and id = $2', [name, id]);
  }
}
