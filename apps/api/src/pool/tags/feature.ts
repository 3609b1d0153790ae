import type { Feature } from '../../platform/feature';
import { redactedTags } from './carry-over';
import { tagData } from './person-data';
import { listPeopleTags } from './read-tags';
import { tagFacet } from './tag-facet';
import { tagRoutes } from './tag-routes';

export const tags: Feature = {
  capabilities: ['tags'],
  routes: [tagRoutes],
  badges: [{ part: 'tags', label: 'Tag', load: ({ db }, ids) => listPeopleTags(db, ids) }],
  facets: [() => tagFacet],
  personData: tagData,
  carryOvers: [redactedTags],
};
