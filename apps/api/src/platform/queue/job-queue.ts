import { setTimeout as sleep } from 'node:timers/promises';
import { fromKysely, PgBoss } from 'pg-boss';
import type { Logger } from 'pino';
import type { Connection } from '../database/connection';
import type { DiskAlarm } from '../environment/disk-full';
import { isOutage } from '../environment/outage';
import type { Trx } from '../database/schema';
import type { Services } from '../services';
import { readBacklog, watchForDueJobs, type Backlog } from './due-jobs';
import type { BackgroundJob } from './job';
import {
  chargeForError,
  givenUpQueueOf,
  refundRetry,
  resumeInterruptedJobs,
  setUpQueues,
} from './set-up-queues';

/** Workers are woken when there is work, so this is only a last resort. */
const POLLING = { pollingIntervalSeconds: 600, notifyPollingIntervalSeconds: 600 };
const LOOK_FOR_ROOM_MS = 1000;

export class JobQueue {
  private readonly stopping = new AbortController();
  private readonly workersByQueue = new Map<string, string[]>();
  private watching: Promise<void> | undefined;

  private constructor(
    private readonly boss: PgBoss,
    private readonly jobs: BackgroundJob[],
    private readonly log: Logger,
    private readonly diskAlarm: DiskAlarm,
  ) {}

  static async open(
    { isEmbedded, queueOptions, diskAlarm }: Connection,
    jobs: BackgroundJob[],
    log: Logger,
  ): Promise<JobQueue> {
    // Supervision is what notices a dead worker, and the embedded database has no other worker to lose.
    const superviseSeconds = isEmbedded ? 60 : 5;
    const boss = new PgBoss({
      ...queueOptions,
      useListenNotify: true,
      superviseIntervalSeconds: superviseSeconds,
      monitorIntervalSeconds: superviseSeconds,
      // No job here depends on another.
      flowIntervalSeconds: 3600,
      openTelemetry: { enabled: false },
    });
    // An outage is logged once, by `watchForDueJobs`.
    boss.on('error', (err) => {
      diskAlarm.notice(err);
      log[isOutage(err) ? 'debug' : 'error']({ err }, 'The job queue failed');
    });
    await boss.start();
    await setUpQueues(boss, jobs);
    if (isEmbedded) await resumeInterruptedJobs(boss);
    return new JobQueue(boss, jobs, log, diskAlarm);
  }

  /** Takes a transaction, so that a job and the row that it is for are stored together or not at all. */
  async enqueue<Data extends object>(
    trx: Trx,
    job: BackgroundJob<Data>,
    data: Data,
    startAfter?: Date,
  ): Promise<void> {
    await this.boss.send(job.name, data, {
      ...(startAfter && { startAfter }),
      db: fromKysely(trx.withoutPlugins()),
    });
  }

  /** In one statement, so that the transaction holds its locks no longer for many jobs than for one. */
  async enqueueAll<Data extends object>(
    trx: Trx,
    job: BackgroundJob<Data>,
    entries: { data: Data; startAfter: Date }[],
  ): Promise<void> {
    if (entries.length > 0)
      await this.boss.insert(job.name, entries, { db: fromKysely(trx.withoutPlugins()) });
  }

  /** Of all processes. On PostgreSQL it uses the queue's own connections, so busy requests do not delay it. */
  backlog(): Promise<Backlog> {
    return readBacklog(this.boss.getDb());
  }

  async startWorking(services: Services): Promise<void> {
    for (const job of this.jobs) {
      for (let started = 0; started < (job.concurrency ?? 1); started++) {
        await this.work(job.name, (data, signal) => job.run(data, services, signal));
      }
      if (job.giveUp) await this.work(givenUpQueueOf(job), async (data) => job.giveUp?.(data, services));
    }
    this.watching ??= watchForDueJobs(this.boss.getDb(), this.log, this.stopping.signal, (queue) => {
      for (const id of this.workersByQueue.get(queue) ?? []) this.boss.notifyWorker(id);
    });
  }

  /** Takes no more jobs and tells running ones to stop. Jobs can still be enqueued. */
  async stopWorking(): Promise<void> {
    await Promise.all(
      [...this.workersByQueue.keys()].map((queue) => this.boss.offWork(queue, { wait: false })),
    );
    this.workersByQueue.clear();
    this.stopping.abort();
  }

  async close(): Promise<void> {
    await this.stopWorking();
    await this.watching;
    await this.boss.stop({ graceful: true, timeout: 10_000 });
  }

  private async work(
    queue: string,
    handle: (data: object, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const workerId: string = await this.boss.work<object>(queue, POLLING, async (batch) => {
      // Left alone, a worker sleeps for a polling interval after each job, however many are waiting.
      setImmediate(() => this.boss.notifyWorker(workerId));
      for (const { id, data, signal } of batch) {
        await handle(data, AbortSignal.any([signal, this.stopping.signal])).catch((error: unknown) =>
          this.onFailure(queue, id, data, error),
        );
      }
    });
    this.workersByQueue.set(queue, [...(this.workersByQueue.get(queue) ?? []), workerId]);
  }

  private async onFailure(queue: string, id: string, data: object, err: unknown): Promise<void> {
    if (this.stopping.signal.aborted) {
      // As a new job it uses up no retry, and the next worker takes it at once.
      await this.boss.send(queue, data);
      return;
    }
    if (this.diskAlarm.notice(err)) {
      this.log.error({ err, queue, data }, 'A disk is full. The job goes on once there is room');
      await this.refundWhenPossible(queue, id);
    } else {
      this.log.error({ err, queue, data }, 'A job failed');
      if (!isOutage(err)) await chargeForError(this.boss, queue, id);
    }
    // The queue stores what is thrown, and a database error can quote a person's details.
    throw new Error('The job failed; the log has the cause');
  }

  /** The refund is itself a write, so it may have to wait for room. */
  private async refundWhenPossible(queue: string, id: string): Promise<void> {
    const { signal } = this.stopping;
    do {
      try {
        await refundRetry(this.boss, queue, id);
        return;
      } catch (error) {
        if (!this.diskAlarm.notice(error) && !isOutage(error)) throw error;
      }
    } while (await sleep(LOOK_FOR_ROOM_MS, true, { signal }).catch(() => false));
  }
}
