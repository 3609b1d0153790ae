import {
  CRITERION_LABELS,
  DEFAULT_CHOICES,
  JobCriteria,
  milesOf,
  SOURCE_LABELS,
  type CampaignCriteria,
  type JobBoard,
  type KeywordCriteria,
} from '@sourcedesk/contracts';
import { HttpError } from '../../platform/http/http-error';
import type { CampaignRunner } from '../campaigns/campaign-sources';
import { fieldsCarriedBy } from './actors/actor-input';
import type { PeopleSource } from './people-source';
import { exactPlace } from './search/board-search';
import { chooseSource, describeSource } from './sources';
import { prepareBoardRerun, prepareRun } from './start-search';

export function boardRunnerOf(board: JobBoard): CampaignRunner {
  const notConnected = `${SOURCE_LABELS[board]} is not connected.`;
  return {
    source: board,
    prepareRerun: (services, _user, id) => prepareBoardRerun(services, board, id),

    async describe(services) {
      const source = await chooseSource(services, board);
      if (!source) return { problem: notConnected };
      return {
        problem: (await describeSource(services, board)).problem,
        price: source.price,
        note: source.actor || board === 'juicebox' ? `Through ${source.label}.` : undefined,
      };
    },

    async prepareByKeywords(services, { id: ownerId }, asked) {
      const source = await chooseSource(services, board);
      if (!source) throw new HttpError(409, `${notConnected} An admin can connect it under Settings.`);
      const criteria = toBoardCriteria(board, source, asked);
      const start = await prepareRun(services, source, { ownerId, board, criteria });
      return { criteria, start, ignored: ignoredBy(source, criteria) };
    },
  };
}

/** As the board's own form would send it. */
function toBoardCriteria(board: JobBoard, { actor }: PeopleSource, asked: KeywordCriteria): CampaignCriteria {
  const { keywords, location, radiusKm, resultsPerSource } = asked;
  // Boards take whole miles.
  const radiusMiles = radiusKm === undefined ? asked.radiusMiles : Math.ceil(milesOf(asked));
  const shared = { location, radiusMiles, noOfResultsRequired: resultsPerSource };
  if (board !== 'juicebox') {
    // An actor is told the default country unless the place is in another.
    const country = location && actor ? exactPlace(location)?.country : undefined;
    return { ...shared, keywords, country: country === DEFAULT_CHOICES.country ? undefined : country };
  }
  if (!keywords) throw new HttpError(400, 'Enter keywords, since it cannot search by location alone.');
  return {
    ...shared,
    booleanSearch: keywords,
    profileDescription: actor && keywords,
    jobCriteria: JobCriteria.parse({ location: location || null, radiusMiles, radiusKm }),
  };
}

/** A partner API applies them all. An actor gets only what its template has a place for. */
function ignoredBy({ actor }: PeopleSource, criteria: CampaignCriteria): string[] {
  if (!actor) return [];
  const carried = fieldsCarriedBy(actor.inputTemplate);
  const { keywords, profileDescription, location } = criteria;
  const isDescribed = profileDescription && carried.includes('profileDescription');
  return [
    ...((keywords || profileDescription) && !isDescribed ? (['keywords'] as const) : []),
    ...(location ? (['location', 'radiusMiles'] as const) : []),
  ].flatMap((name) => (carried.includes(name) ? [] : CRITERION_LABELS[name]));
}
