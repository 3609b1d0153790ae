import { fromKysely, PgBoss } from 'pg-boss';
import type { Logger } from 'pino';
import type { Connection } from '../database/connection';
import type { Trx } from '../database/schema';
import type { Services } from '../services';
import type { Job } from './job';

/** A job whose process has died is noticed by its missing heartbeat and handed out again. */
const RETRY_POLICY = {
  heartbeatSeconds: 20,
  expireInSeconds: 12 * 3600,
  retryLimit: 5,
  retryDelay: 1,
  retryBackoff: true,
};
const POLLING = { pollingIntervalSeconds: 1, notifyPollingIntervalSeconds: 2 };

const givenUpQueueOf = (job: Job): string => `${job.name}-given-up`;

/** Only one process can open the embedded database, so a job that is active at start-up died with the last one. */
async function retryInterrupted(boss: PgBoss): Promise<void> {
  const { rows } = await boss.getDb().executeSql("select name, id from pgboss.job where state = 'active'");
  for (const { name, id } of rows as { name: string; id: string }[]) await boss.fail(name, id);
}

export class JobQueue {
  private readonly stopping = new AbortController();

  private constructor(
    private readonly boss: PgBoss,
    private readonly jobs: Job[],
  ) {}

  static async open(connection: Connection, jobs: Job[], log: Logger): Promise<JobQueue> {
    const boss = new PgBoss({
      ...connection.queueOptions,
      useListenNotify: true,
      superviseIntervalSeconds: 10,
      monitorIntervalSeconds: 10,
      openTelemetry: { enabled: false },
    });
    boss.on('error', (err) => log.error({ err }, 'The job queue failed'));
    await boss.start();
    for (const job of jobs) {
      const deadLetter = job.giveUp ? { deadLetter: givenUpQueueOf(job) } : undefined;
      if (deadLetter) await boss.createQueue(givenUpQueueOf(job), { ...RETRY_POLICY, notify: true });
      await boss.createQueue(job.name, { ...RETRY_POLICY, ...deadLetter, notify: true });
      if (job.schedule) await boss.schedule(job.name, job.schedule, {});
    }
    if (connection.queueOptions.backend === 'pglite') await retryInterrupted(boss);
    return new JobQueue(boss, jobs);
  }

  /** Takes a transaction, so that a job and the row that it is for are stored together or not at all. */
  async enqueue<Data extends object>(trx: Trx, job: Job<Data>, data: Data, startAfter?: Date): Promise<void> {
    await this.boss.send(job.name, data, {
      ...(startAfter && { startAfter }),
      db: fromKysely(trx.withoutPlugins()),
    });
  }

  async startWorking(services: Services): Promise<void> {
    for (const job of this.jobs) {
      for (let started = 0; started < (job.concurrency ?? 1); started++) {
        await this.work(job.name, services.log, (data, signal) => job.run(data, services, signal));
      }
      if (job.giveUp) {
        await this.work(givenUpQueueOf(job), services.log, async (data) => job.giveUp?.(data, services));
      }
    }
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.boss.stop({ graceful: true, timeout: 15_000 });
  }

  private async work(
    queue: string,
    log: Logger,
    handle: (data: object, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const workerId: string = await this.boss.work<object>(queue, POLLING, async (batch) => {
      // Left alone, a worker sleeps for a polling interval after each job, however many are waiting.
      setImmediate(() => this.boss.notifyWorker(workerId));
      for (const { data, signal } of batch) {
        try {
          await handle(data, AbortSignal.any([signal, this.stopping.signal]));
        } catch (err) {
          if (!this.stopping.signal.aborted) log.error({ err, queue, data }, 'A job failed');
          // The queue stores what is thrown, and a database error can quote a person's details.
          // eslint-disable-next-line preserve-caught-error
          throw new Error('The job failed; the log has the cause');
        }
      }
    });
  }
}
