import { setTimeout as sleep } from 'node:timers/promises';
import type { CampaignPage } from '@sourcedesk/contracts';
import type { CallApi } from '../../processes/api-session';
import { QUERIES } from '../search/queries';
import { profileOf } from './fill-pool';

export type Kind = 'search' | 'list' | 'person' | 'look-up' | 'new campaign';
export type Timed = <Answer>(kind: Kind, ...request: Parameters<CallApi>) => Promise<Answer | undefined>;

const THINKING_MS = { least: 5000, most: 15_000 };

const below = (limit: number): number => Math.floor(Math.random() * limit);
const oneOf = <Value>(values: Value[]): Value => values[below(values.length)] as Value;

async function readCampaigns(timed: Timed): Promise<void> {
  const page = await timed<CampaignPage>('list', 'GET', '/api/dice/all?page=1&limit=10');
  const [newest] = page?.searches ?? [];
  if (newest) await timed('list', 'GET', `/api/contacts/?dice_id=${newest.id}&page=1&limit=10`);
}

/** What a recruiter does next, with its share in a hundred. */
const HABITS: [share: number, act: (timed: Timed, poolSize: number) => Promise<unknown>][] = [
  [
    30,
    (timed) => {
      const [, q, location] = oneOf(QUERIES);
      return timed(
        'search',
        'GET',
        `/api/candidates?${new URLSearchParams({ q, limit: '25', ...(location && { location }) }).toString()}`,
      );
    },
  ],
  [20, readCampaigns],
  [
    20,
    (timed) =>
      timed('list', 'GET', oneOf(['/api/search/all', '/api/bulk-leads/all', '/api/candidates?limit=25'])),
  ],
  [20, (timed, poolSize) => timed('person', 'GET', `/api/candidates/${1 + below(poolSize)}`)],
  [
    7,
    (timed, poolSize) =>
      timed('look-up', 'POST', '/api/2.0/linkify/search-contact', {
        linkedInUrl: profileOf(1 + below(poolSize)),
      }),
  ],
  [
    3,
    (timed) =>
      timed('new campaign', 'POST', '/api/dice', {
        name: 'Load',
        keywords: oneOf(QUERIES)[1],
        location: 'Dallas, TX',
        noOfResultsRequired: 40,
      }),
  ],
];
const CHOICES = HABITS.flatMap(([share, act]) => Array.from({ length: share }, () => act));

export async function workUntil(endAt: number, timed: Timed, poolSize: number): Promise<void> {
  await sleep(below(THINKING_MS.most));
  while (performance.now() < endAt) {
    await oneOf(CHOICES)(timed, poolSize);
    await sleep(THINKING_MS.least + below(THINKING_MS.most - THINKING_MS.least));
  }
}
