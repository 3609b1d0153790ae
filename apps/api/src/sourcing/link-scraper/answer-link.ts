import {
  countPeople,
  COUNTRIES,
  DAY_MS,
  NOT_RUN_STATUS,
  RESULT_COUNT,
  type LinkScrapeRequest,
  type Person,
} from '@sourcedesk/contracts';
import { withLease } from '../../platform/database/lease';
import { describePoolResult } from '../campaigns/campaign-wording';
import { requireFilledPool } from '../campaigns/pool-source';
import { toPoolSearch } from '../campaigns/to-pool-search';
import type { Db } from '../../platform/database/schema';
import { HttpError } from '../../platform/http/http-error';
import { runBoardActor } from '../job-boards/actors/run-board-actor';
import { describeSource } from '../job-boards/sources';
import { loadPeople } from '../../pool/people/load-people';
import { searchPool } from '../../pool/search/search-pool';
import { presentIds } from '../../pool/people/merging/present-ids';
import type { Services } from '../../platform/services';
import { readLink, type LinkSearch } from './read-link';

const POOL_RESULTS = 200;
const KEPT_MS = DAY_MS;

export interface LinkAnswer {
  answeredBy: string;
  people: Person[];
  detail: string;
}

interface Asker {
  userId: number;
  signal: AbortSignal;
  /** Stops only a search of the pool, which costs nothing to run again. */
  left: AbortSignal;
}

export async function answerLink(
  services: Services,
  { url, mode }: LinkScrapeRequest,
  asker: Asker,
): Promise<LinkAnswer> {
  const search = readLink(url);
  const { kind, label } = await describeSource(services, 'indeed');
  const answer =
    kind === 'actor'
      ? await askActor(services, search, { ...asker, label, mode })
      : await askPool(services.db, search, AbortSignal.any([asker.signal, asker.left]));
  return { ...answer, answeredBy: label };
}

type Found = Omit<LinkAnswer, 'answeredBy'>;

async function askPool(db: Db, { criteria, notes }: LinkSearch, signal: AbortSignal): Promise<Found> {
  if (criteria.country && !(criteria.country in COUNTRIES)) {
    const known = new Intl.ListFormat('en-GB').format(Object.values(COUNTRIES));
    throw new HttpError(
      400,
      `This link is for another country. The talent pool knows locations in: ${known}.`,
    );
  }
  const search = toPoolSearch({ ...criteria, noOfResultsRequired: POOL_RESULTS });
  const result = await searchPool(db, search, { signal });
  await requireFilledPool(db, result, 'try again');
  const detail = [describePoolResult(result, search), ...notes].join(' ');
  return { people: await loadPeople(db, result.personIds), detail };
}

async function askActor(
  services: Services,
  { criteria, resumeUrl, notes }: LinkSearch,
  { userId, signal, label, mode }: Asker & { label: string } & Pick<LinkScrapeRequest, 'mode'>,
): Promise<Found> {
  const { db, secretKey } = services;
  const key = secretKey.sign('scraped link', JSON.stringify([userId, label, criteria, resumeUrl]));
  const found = (people: Person[], ...more: (string | null | undefined)[]): Found => ({
    people,
    detail: [`${countPeople(people.length)} from ${label}.`, ...more, ...(resumeUrl ? [] : notes)]
      .filter(Boolean)
      .join(' '),
  });

  // A reload or a second tab waits here for the run that is going, and then reads its result.
  return withLease(services, `link ${key}`, signal, async () => {
    await db
      .deleteFrom('scraperResults')
      .where('finishedAt', '<', new Date(Date.now() - KEPT_MS))
      .execute();
    const kept = await db.selectFrom('scraperResults').selectAll().where('key', '=', key).executeTakeFirst();
    if (kept && mode !== 'fresh') {
      const people = await loadPeople(db, await presentIds(db, kept.personIds));
      return found(
        people,
        kept.problem,
        'This is the result of your earlier run, so nothing more was spent.',
      );
    }
    if (mode === 'recall')
      throw new HttpError(NOT_RUN_STATUS, 'You have no result for this link from the last 24 hours.');

    const asked = { ...criteria, noOfResultsRequired: RESULT_COUNT.max };
    const answer = await runBoardActor(services, 'indeed', asked, { userId, signal, indeedUrl: resumeUrl });
    if (!answer)
      throw new HttpError(409, 'The actor for Indeed has just been switched off. Please try again.');
    const result = {
      personIds: answer.people.map(({ id }) => id),
      problem: answer.problem ?? null,
      finishedAt: new Date(),
    };
    await db
      .insertInto('scraperResults')
      .values({ key, ...result })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(result))
      .execute();
    return found(answer.people, answer.problem);
  });
}
