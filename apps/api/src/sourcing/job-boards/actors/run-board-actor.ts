import { setTimeout as sleep } from 'node:timers/promises';
import type { CampaignCriteria, JobBoard, Person } from '@sourcedesk/contracts';
import { HttpError } from '../../../platform/http/http-error';
import { loadPeople } from '../../../pool/people/load-people';
import { presentIds } from '../../../pool/people/merging/present-ids';
import type { Services } from '../../../platform/services';
import type { VendorClient } from '../../../platform/vendors/vendor-client';
import { summaryOf } from '../../../platform/vendors/vendor-error';
import { toActorInput } from './actor-input';
import { findActor } from './actor-store';
import { abortRun, apify, isGoing, problemOf, readRun, startRun, type ActorRun } from './apify';
import { labelOf, takeInRows } from './take-in-rows';

const WAIT_SECONDS = 20;
const PAUSE_MS = 250;
const CUT_OFF = 'The run was stopped early, so there may be more.';

interface ActorRequest {
  userId: number;
  /** Aborts the run at Apify too. Give it a deadline, with an `HttpError` as the reason. */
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
  const actor = await findActor(services, board);
  if (!actor?.isEnabled) return undefined;
  const client = await vendors.require(apify, { userId });
  const limit = criteria.noOfResultsRequired;
  const { input } = toActorInput(actor.inputTemplate, criteria, indeedUrl);

  signal.throwIfAborted();
  const { run, cutOffBy } = await awaitEnd(client, await startRun(client, actor, input, limit), signal);

  const findings = await takeInRows(services, client, { actor, run, limit, buyer: { userId } });
  const ids = findings.flatMap((finding) => ('personId' in finding ? finding.personId : []));
  const problem = cutOffBy ? `${CUT_OFF} ${summaryOf(cutOffBy)}` : problemOf(run);
  if (problem && ids.length === 0) throw cutOffBy ?? new HttpError(502, problem);
  return { answeredBy: labelOf(actor), people: await loadPeople(db, await presentIds(db, ids)), problem };
}

/** A run that cannot be waited for is aborted, and its rows so far have been paid for. */
async function awaitEnd(
  client: VendorClient,
  started: ActorRun,
  signal: AbortSignal,
): Promise<{ run: ActorRun; cutOffBy?: HttpError }> {
  let run = started;
  try {
    while (isGoing(run)) {
      run = await readRun(client, run.id, { waitSeconds: WAIT_SECONDS, signal });
      if (isGoing(run)) await sleep(PAUSE_MS, undefined, { signal });
    }
    return { run };
  } catch (error) {
    const cause: unknown = signal.aborted ? signal.reason : error;
    // If this fails too, the run's own caps end it.
    const aborted = await abortRun(client, run.id).catch(() => undefined);
    if (!aborted || !(cause instanceof HttpError)) throw cause;
    return { run: aborted, cutOffBy: cause };
  }
}
