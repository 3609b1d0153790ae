import type { CampaignCriteria } from '@sourcedesk/contracts';
import type { Updateable } from 'kysely';
import type { Db } from '../database/schema';
import { HttpError } from '../http/http-error';
import type { Job } from '../jobs/job';
import { findInPool, type CampaignResults } from './pool-source';
import { RUNNING, type CampaignTables } from './tables';

interface CampaignRun {
  id: number;
  run: number;
}

export const runCampaignJob: Job<CampaignRun> = {
  name: 'run-campaign',
  concurrency: 2,

  async run(run, { db }) {
    const campaign = await advance(db, run, {
      status: 'processing',
      statusDetail: 'Searching the talent pool.',
    });
    if (!campaign) return;
    try {
      await complete(db, run, await findInPool(db, campaign.criteria));
    } catch (error) {
      // Anything else may pass, so the queue tries again.
      if (!(error instanceof HttpError)) throw error;
      await fail(db, run, error.message);
    }
  },

  giveUp: (run, { db }) =>
    fail(
      db,
      run,
      'The search failed several times on the server. Run it again, or ask your admin to check the log.',
    ),
};

/** Changes the campaign only while this run is its live one: not cancelled, deleted, ended or started again. */
function advance(
  db: Db,
  { id, run }: CampaignRun,
  changes: Updateable<CampaignTables['campaigns']>,
): Promise<{ criteria: CampaignCriteria } | undefined> {
  return db
    .updateTable('campaigns')
    .set(changes)
    .where('id', '=', id)
    .where('run', '=', run)
    .where('status', 'in', RUNNING)
    .returning('criteria')
    .executeTakeFirst();
}

function complete(db: Db, run: CampaignRun, { matches, ...outcome }: CampaignResults): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const ended = { ...outcome, resultsFound: matches.length, progress: 100, finishedAt: new Date() };
    if (!(await advance(trx, run, { ...ended, status: 'completed' }))) return;
    await trx.deleteFrom('campaignContacts').where('campaignId', '=', run.id).execute();
    const contacts = matches.map((match, rank) => ({ ...match, rank, campaignId: run.id }));
    if (contacts.length > 0) await trx.insertInto('campaignContacts').values(contacts).execute();
  });
}

async function fail(db: Db, run: CampaignRun, statusDetail: string): Promise<void> {
  await advance(db, run, { status: 'failed', statusDetail, finishedAt: new Date() });
}
