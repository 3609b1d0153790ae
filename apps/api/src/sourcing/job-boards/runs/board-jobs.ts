import type { JobBoard } from '@sourcedesk/contracts';
import { withLease } from '../../../platform/database/lease';
import { fail, GAVE_UP, type CampaignRun } from '../../campaigns/campaign-run';
import type { Trx } from '../../../platform/database/schema';
import type { BackgroundJob } from '../../../platform/queue/job';
import type { Services } from '../../../platform/services';
import type { Vendor } from '../../../platform/vendors/vendor';
import { sealActor } from '../actors/sealed-actor';
import type { PeopleSource } from '../people-source';
import { workOnRun, type BoardJobData } from './work-on-run';

/** Each vendor has a queue of its own, so that a slow one holds up neither the others nor the pool. */
export function boardJobOf(vendor: Vendor): BackgroundJob<BoardJobData> {
  const job: BackgroundJob<BoardJobData> = {
    name: `search-${vendor.id}`,
    concurrency: 2,

    async run(data, services, signal) {
      const { db, jobs } = services;
      const waitMs = await withLease(services, `campaign ${data.id}`, signal, () =>
        workOnRun(services, data, signal),
      );
      if (waitMs === undefined) return;
      await db.transaction().execute((trx) => jobs.enqueue(trx, job, data, new Date(Date.now() + waitMs)));
    },

    async giveUp(data, services) {
      await fail(services.db, data, GAVE_UP);
      // With the campaign ended, this only stops what still runs at the vendor.
      await workOnRun(services, data, new AbortController().signal);
    },
  };
  return job;
}

/** Binds the run to its source. Whatever an admin changes later, that source answers or the campaign fails. */
export async function queueBoardRun(
  trx: Trx,
  { jobs, secretKey }: Services,
  { vendor, actor }: PeopleSource,
  { id, run, ownerId, board }: CampaignRun & { ownerId: number; board: JobBoard },
): Promise<void> {
  const { settings, sealedTemplate } = actor ? sealActor(secretKey, actor) : {};
  await trx
    .insertInto('boardRuns')
    .values({ campaignId: id, run, ownerId, vendor: vendor.id, actor: settings, sealedTemplate })
    .execute();
  await jobs.enqueue(trx, boardJobOf(vendor), { id, run, board });
}
