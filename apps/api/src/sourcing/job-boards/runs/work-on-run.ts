import type { CampaignCriteria, JobBoard } from '@sourcedesk/contracts';
import { advance, complete, fail, type CampaignRun } from '../../campaigns/campaign-run';
import { withJobCriteria } from '../../campaigns/read-descriptions';
import { HttpError } from '../../../platform/http/http-error';
import type { Services } from '../../../platform/services';
import { actorSource } from '../actors/actor-source';
import { openActor } from '../actors/sealed-actor';
import { PARTNERS, unfilteredNotes } from '../sources';
import { BoardRun, RunStopped } from './board-run';
import { requirePeople } from './require-people';
import { toMatches } from './run-contacts';
import { describeFailure, describeSuccess } from './run-wording';

export interface BoardJobData extends CampaignRun {
  board: JobBoard;
}

/** Takes a run as far as it can go now. Returns how long to wait before the next step, if there is one. */
export async function workOnRun(
  services: Services,
  data: BoardJobData,
  signal: AbortSignal,
): Promise<number | undefined> {
  const run = await loadRun(services, data, signal);
  if (!run) return undefined;
  const campaign = await advance(services.db, run.ref, { status: 'processing' });
  try {
    if (!campaign) throw new RunStopped();
    const waitMs = await collect(run, await withJobCriteria(campaign.criteria));
    if (waitMs !== undefined) return waitMs;
  } catch (error) {
    if (error instanceof HttpError) await fail(services.db, run.ref, describeFailure(run, error));
    // Anything else may pass, so the queue tries again.
    else if (!(error instanceof RunStopped)) throw error;
    await run.source.stop?.(run);
  }
  await run.note({ endedAt: new Date(), sealedTemplate: null });
  return undefined;
}

async function loadRun(
  services: Services,
  { id, run, board }: BoardJobData,
  signal: AbortSignal,
): Promise<BoardRun | undefined> {
  const row = await services.db
    .selectFrom('boardRuns')
    .selectAll()
    .where((eb) => eb.and({ campaignId: id, run }))
    .where('endedAt', 'is', null)
    .executeTakeFirst();
  const actor = row?.actor && openActor(services.secretKey, row.actor, row.sealedTemplate);
  const source = actor ? actorSource(board, actor) : PARTNERS[board];
  return row && source && new BoardRun(services, source, row, signal);
}

async function collect(run: BoardRun, criteria: CampaignCriteria): Promise<number | undefined> {
  const { source, services } = run;
  const notes = [...source.preview(criteria), ...unfilteredNotes(source, criteria)];
  const collected = await source.collect(run, criteria);
  if ('callAgainInMs' in collected) return collected.callAgainInMs;

  requirePeople(source.label, run.findings);
  const matches = await toMatches(services.db, run.personIds, criteria, source.label);
  await complete(services.db, run.ref, {
    answeredBy: source.label,
    statusDetail: [describeSuccess(run, matches.length, collected), ...notes].join(' '),
    matches,
  });
  return undefined;
}
