import { createHash } from 'node:crypto';
import {
  DAY_MS,
  RESULT_COUNT,
  type BoardActor,
  type CampaignCriteria,
  type JobBoard,
} from '@sourcedesk/contracts';
import { HttpError } from '../../../platform/http/http-error';
import type { VendorClient } from '../../../platform/vendors/vendor-client';
import { VendorError } from '../../../platform/vendors/vendor-error';
import type { Collected, PeopleSource } from '../people-source';
import type { BoardRun } from '../runs/board-run';
import { fieldsLeftOut, toActorInput } from './actor-input';
import { abortRun, apify, isGoing, problemOf, readRun, startRun, type ActorRun } from './apify';
import { sealInputHash } from './sealed-actor';
import { labelOf, takeInRows } from './take-in-rows';

/** Short enough that Cancel soon reaches the actor. */
const LONGEST_PAUSE_MS = 5000;
/** Apify ends a run at its time limit. This is how much longer we wait to hear of that. */
const GRACE_MS = 5 * 60_000;
/** Apify deletes a run's output after seven days. */
const OUTPUT_LIFE_MS = 6 * DAY_MS;

export function actorSource(board: JobBoard, actor: BoardActor): PeopleSource {
  return {
    vendor: apify,
    label: labelOf(actor),
    cost: `Each search starts one run, which Apify caps at $${actor.maxCostUsd.toFixed(2)}.`,
    price: { capUsd: actor.maxCostUsd },
    actor,
    unfiltered: fieldsLeftOut(board, actor.inputTemplate),
    preview: (criteria) => toActorInput(actor.inputTemplate, criteria).notes,
    collect: (run, criteria) => collect(actor, run, criteria),
    stop: (run) => stop(actor, run),
  };
}

const mayPass = (error: unknown): boolean => error instanceof VendorError && error.mayPass;

/** One step: start the actor, or see how it is doing. No worker is held while it runs. */
async function collect(actor: BoardActor, run: BoardRun, criteria: CampaignCriteria): Promise<Collected> {
  const client = await run.connect();
  const runId = run.row.remoteId ?? (await start(actor, run, client, criteria));
  const elapsedMs = Date.now() - (run.row.orderedAt?.getTime() ?? 0);
  const limitMs = actor.timeoutMinutes * 60_000;
  const isOverdue = elapsedMs > limitMs + GRACE_MS;

  const state = await readRun(client, runId, { signal: run.signal }).catch((error: unknown) => {
    // The run goes on, and costs, whether or not we can see it.
    const isUnexpected = error instanceof VendorError && error.facts.code === 'unexpected-reply';
    if (isOverdue || isUnexpected || !mayPass(error)) throw error;
  });
  if (!state || isGoing(state)) {
    if (isOverdue) throw new HttpError(504, 'The actor ran past its time limit and was stopped.');
    const detail = state ? `${run.source.label} is running.` : 'Apify is not answering. Still trying.';
    await run.report(detail, 10 + 80 * Math.min(elapsedMs / limitMs, 1));
    return { callAgainInMs: Math.min(elapsedMs / 4, LONGEST_PAUSE_MS) };
  }

  const problem = problemOf(state);
  await run.note({ isUnread: !problem });
  await keepRows(actor, run, client, state, criteria.noOfResultsRequired);
  await run.note({ isUnread: false });
  if (problem) throw new HttpError(502, problem);
  return {};
}

async function start(
  actor: BoardActor,
  run: BoardRun,
  client: VendorClient,
  criteria: CampaignCriteria,
): Promise<string> {
  if (!actor.isEnabled)
    throw new HttpError(
      409,
      "The actor's input template was lost with the secret key. An admin can enter it again.",
    );
  const { input } = toActorInput(actor.inputTemplate, criteria);
  const sha256 = createHash('sha256')
    .update(JSON.stringify([actor.actor, input]))
    .digest('hex');
  const inputHash = sealInputHash(run.services.secretKey, sha256);
  await run.report(`Starting ${run.source.label}.`, 5);
  const order = (): Promise<ActorRun> =>
    run.orderOnce((beforeSend) => startRun(client, actor, input, criteria.noOfResultsRequired, beforeSend));
  const remoteId = (await findUnread(run, inputHash)) ?? (await order()).id;
  await run.note({ remoteId, inputHash });
  return remoteId;
}

/** The last run's output, if it was paid for and could not be read or mapped. */
async function findUnread({ services, ref }: BoardRun, inputHash: string): Promise<string | undefined> {
  const last = await services.db
    .selectFrom('boardRuns')
    .select('remoteId')
    .where((eb) => eb.and({ campaignId: ref.id, run: ref.run - 1, inputHash, isUnread: true }))
    .where('createdAt', '>', new Date(Date.now() - OUTPUT_LIFE_MS))
    .executeTakeFirst();
  return last?.remoteId ?? undefined;
}

async function keepRows(
  actor: BoardActor,
  run: BoardRun,
  client: VendorClient,
  state: ActorRun,
  limit: number,
): Promise<void> {
  const findings = await takeInRows(run.services, client, { actor, run: state, limit, buyer: run.buyer });
  for (const finding of findings) await run.add(finding);
}

/** Aborts the actor, and keeps the rows that it has already charged for. */
async function stop(actor: BoardActor, run: BoardRun): Promise<void> {
  const { remoteId, isUnread } = run.row;
  if (!remoteId || isUnread || run.findings.length > 0) return;
  try {
    const client = await run.connect();
    await keepRows(actor, run, client, await abortRun(client, remoteId), RESULT_COUNT.max);
  } catch (error) {
    // The queue tries again if that may help. Otherwise the run's own caps end it.
    if (mayPass(error) || !(error instanceof HttpError)) throw error;
  }
}
