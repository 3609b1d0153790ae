import { setTimeout as sleep } from 'node:timers/promises';
import type { CampaignCriteria, JobBoard, Person } from '@sourcedesk/contracts';
import { HttpError } from '../../http/http-error';
import { loadPeople } from '../../people/load-people';
import { presentIds } from '../../people/merging/present-ids';
import type { Services } from '../../services';
import { toActorInput } from './actor-input';
import { findActor } from './actor-store';
import { abortRun, apify, isGoing, problemOf, readRun, startRun } from './apify';
import { labelOf, takeInRows } from './take-in-rows';

const WAIT_SECONDS = 20;
const PAUSE_MS = 250;

interface ActorRequest {
  userId: number;
  /** Aborts the run at Apify too. Give it a deadline. */
  signal: AbortSignal;
  /** Fills `{{indeedUrl}}`, in place of a link built from the criteria. */
  indeedUrl?: string;
}

export interface ActorAnswer {
  answeredBy: string;
  /** As the pool now holds them, with erased people left out. */
  people: Person[];
  /** Set when the run ended badly after it had found some people. */
  problem?: string;
}

/** Runs a board's actor for someone who is waiting. Undefined if the board has no actor switched on. */
export async function runBoardActor(
  services: Services,
  board: JobBoard,
  criteria: CampaignCriteria,
  { userId, signal, indeedUrl }: ActorRequest,
): Promise<ActorAnswer | undefined> {
  const { db, vendors } = services;
  const actor = await findActor(db, board);
  if (!actor?.isEnabled) return undefined;
  const client = await vendors.require(apify, { userId });
  const limit = criteria.noOfResultsRequired;
  const { input } = toActorInput(actor.inputTemplate, criteria, indeedUrl);

  signal.throwIfAborted();
  let run = await startRun(client, actor, input, limit);
  try {
    while (isGoing(run)) {
      run = await readRun(client, run.id, { waitSeconds: WAIT_SECONDS, signal });
      if (isGoing(run)) await sleep(PAUSE_MS, undefined, { signal });
    }
  } catch (error) {
    // If this fails too, the run's own caps end it.
    await abortRun(client, run.id).catch(() => undefined);
    throw error;
  }

  const findings = await takeInRows(services, client, { actor, run, limit, buyer: { userId } });
  const ids = findings.flatMap((finding) => ('personId' in finding ? finding.personId : []));
  const problem = problemOf(run);
  if (problem && ids.length === 0) throw new HttpError(502, problem);
  return { answeredBy: labelOf(actor), people: await loadPeople(db, await presentIds(db, ids)), problem };
}
