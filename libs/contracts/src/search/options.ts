export const CANDIDATE_SORTS = ['relevance', 'name', 'title', 'location', 'active', 'newest'] as const;
export type CandidateSort = (typeof CANDIDATE_SORTS)[number];

export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A selection travels in the address, which has a length limit. */
export const MAX_EXPORT_SELECTION = 5_000;
