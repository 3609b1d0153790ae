// What a recruiter does, in the calls that the pages make for it.
import { deepStrictEqual } from 'node:assert';
import { randomUUID } from 'node:crypto';
import {
  FIRST_FACETS,
  type Board,
  type CampaignPage,
  type CandidatePage,
  type Enrolled,
} from '@sourcedesk/contracts';
import type { CallApi } from '../../processes/api-session';
import { PROFILES } from '../hiring/fill-hiring';
import { ADVERTS } from '../search/adverts';
import { QUERIES } from '../search/queries';
import type { Desk } from './fill-desks';

/** Gives nothing if the call failed. */
export type Timed = <Answer>(name: string, ...request: Parameters<CallApi>) => Promise<Answer | undefined>;

export interface Recruiter extends Desk {
  timed: Timed;
  poolSize: number;
  /** As a wide screen does at first. Then each list of people is also counted by facet. */
  showsFilters: boolean;
  sequenceId: number;
  /** One job for each advert. */
  advertisedJobIds: number[];
  /** Someone whom nobody has written to. */
  nextRecipient: () => number;
}

/** `turn` counts the times that anyone did it, so that every query and advert comes up equally often. */
export type Act = (recruiter: Recruiter, turn: number) => Promise<unknown>;

const UNFOLDED = FIRST_FACETS.map((facet) => `only=${facet}`).join('&');

const below = (limit: number): number => Math.floor(Math.random() * limit);
const inTurn = <Value>(values: Value[], turn: number): Value => values[turn % values.length] as Value;

async function listPeople({ timed, showsFilters }: Recruiter, name: string, query: string): Promise<void> {
  // Recruiters' searches differ, so ours must not share a count. By itself `find` changes nothing else.
  const counted = query && `${query}&find=${randomUUID()}`;
  const page = await timed<CandidatePage>(name, 'GET', `/api/candidates?limit=25&${query}`);
  if (!page) return;
  const ids = page.candidates.map(({ id }) => id);
  await Promise.all([
    ids.length > 0 && timed("A page's badges", 'POST', '/api/candidates/badges', { ids }),
    showsFilters && timed("The filters' counts", 'GET', `/api/candidates/facets?${UNFOLDED}&${counted}`),
  ]);
}

const search: Act = (recruiter, turn) => {
  const [, q, location] = inTurn(QUERIES, turn);
  const query = new URLSearchParams({ q, ...(location && { location }) });
  return listPeople(recruiter, 'A search', query.toString());
};

const readCampaigns: Act = async ({ timed }) => {
  const page = await timed<CampaignPage>('The campaigns', 'GET', '/api/dice/all?page=1&limit=10');
  const oldest = page?.searches.at(-1);
  if (oldest)
    await timed("A campaign's people", 'GET', `/api/contacts/?dice_id=${oldest.id}&page=1&limit=10`);
};

const LISTS: Act[] = [
  ({ timed }) => timed('The LinkedIn campaigns', 'GET', '/api/search/all'),
  ({ timed }) => timed('The batches', 'GET', '/api/bulk-leads/all'),
  (recruiter) => listPeople(recruiter, 'The pool', ''),
];

const readList: Act = (recruiter, turn) => inTurn(LISTS, turn)(recruiter, turn);

const openPerson: Act = ({ timed, poolSize }) =>
  timed('A person', 'GET', `/api/candidates/${1 + below(poolSize)}`);

const lookUp: Act = ({ timed, poolSize }) =>
  timed('A look-up in the pool', 'POST', '/api/2.0/linkify/search-contact', {
    linkedInUrl: `${PROFILES}${1 + below(poolSize)}`,
  });

export const startCampaign: Act = ({ timed }, turn) =>
  timed('A new campaign', 'POST', '/api/dice', {
    name: 'Load',
    keywords: inTurn(QUERIES, turn)[1],
    location: 'Dallas, TX',
    noOfResultsRequired: 40,
  });

const openBoard = ({ timed, jobOrderId }: Recruiter): Promise<Board | undefined> =>
  timed<Board>('A board', 'GET', `/api/job-orders/${jobOrderId}/board`);

const moveCard: Act = async (recruiter, turn) => {
  const board = await openBoard(recruiter);
  if (!board) return;
  const { personId, stage: from } = inTurn(
    board.candidates.filter(({ rejection }) => !rejection),
    turn,
  );
  const others = board.stages.filter(({ key, category }) => key !== from && category !== 'placed');
  const path = `/api/job-orders/${recruiter.jobOrderId}/candidates/${personId}`;
  await recruiter.timed('Moving a card', 'PATCH', path, { from, stage: inTurn(others, turn).key });
};

const pasteAdvert: Act = ({ timed }, turn) =>
  timed('A pasted advert', 'POST', '/api/match', { text: inTurn(Object.values(ADVERTS), turn) });

const suggestPeople: Act = ({ timed, advertisedJobIds }, turn) =>
  timed("A job's suggestions", 'GET', `/api/job-orders/${inTurn(advertisedJobIds, turn)}/suggestions`);

const openToday: Act = ({ timed, userId }) => {
  const today = new Date().toISOString().slice(0, 10);
  const tasks = `/api/tasks?ownerId=${userId}&status=`;
  return Promise.all([
    ...['dueBefore', 'dueOn', 'dueAfter'].map((when) =>
      timed('Today: tasks', 'GET', `${tasks}open&${when}=${today}`),
    ),
    timed('Today: tasks', 'GET', `${tasks}done&limit=5`),
    timed('Today: replies', 'GET', '/api/conversations?show=unanswered&limit=5'),
    timed('Today: clients', 'GET', '/api/client-feedback/new'),
    timed('Today: saved searches', 'GET', '/api/saved-searches'),
    timed('Today: stale jobs', 'GET', `/api/job-overview?ownerId=${userId}&status=stale&limit=5`),
  ]);
};

const readReplies: Act = ({ timed }) => timed('The replies', 'GET', '/api/conversations');

const enrol: Act = async ({ timed, sequenceId, nextRecipient }) => {
  const path = `/api/sequences/${sequenceId}/enrolments`;
  const answer = await timed<Enrolled>('An enrolment', 'POST', path, { personIds: [nextRecipient()] });
  // Otherwise no mail would go.
  if (answer) deepStrictEqual([...answer.skipped, ...answer.held], []);
};

/** With its share in a hundred. Those that start background work are last, so that it slows no other when timed alone. */
export const HABITS: [share: number, act: Act][] = [
  [18, search],
  [12, readCampaigns],
  [12, readList],
  [12, openPerson],
  [4, lookUp],
  [14, openBoard],
  [9, moveCard],
  [1, pasteAdvert],
  [2, suggestPeople],
  [5, openToday],
  [7, readReplies],
  [2, enrol],
  [2, startCampaign],
];
