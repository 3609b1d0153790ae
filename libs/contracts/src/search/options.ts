export const CANDIDATE_SORTS = ['relevance', 'name', 'title', 'location', 'active', 'newest'] as const;
export type CandidateSort = (typeof CANDIDATE_SORTS)[number];

/** Text runs from A to Z. The other sorts put the best or the latest first. */
export function isAscendingByDefault(sort: CandidateSort): boolean {
  return sort === 'name' || sort === 'title' || sort === 'location';
}

export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;

/** A selection travels in the address, which has a length limit. */
export const MAX_EXPORT_SELECTION = 5_000;
