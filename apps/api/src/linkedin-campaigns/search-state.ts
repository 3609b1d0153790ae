import type { PageCursor, PeopleList } from '../unipile/search-calls';

/** All that a run needs to go on after a crash. It holds nobody's details. */
export interface SearchState {
  stage: 'search' | 'contacts';
  /** Missing until the fields have been turned into LinkedIn's ids. */
  list?: PeopleList;
  cursor: PageCursor;
  /** Short digests of the ids read so far, to tell when the gateway starts to repeat itself. */
  seen: string[];
  /** How many rows LinkedIn says that the list has. */
  total: number | null;
  counts: Record<'found' | 'added' | 'hidden' | 'blocked' | 'skipped', number>;
  /** Sentences on how the search was read, and on what was not applied. */
  notes: string[];
  /** The finished search in words, kept while contact details are looked up. */
  summary?: string;
  lookups: { afterRank: number; tried: number; found: number; failed: number; failure?: string };
  /** Attempts in a row that met an outage. */
  outages: number;
}

export function newSearchState(start: Pick<SearchState, 'list' | 'notes'>): SearchState {
  return {
    ...start,
    stage: 'search',
    cursor: { offset: 0 },
    seen: [],
    total: null,
    counts: { found: 0, added: 0, hidden: 0, blocked: 0, skipped: 0 },
    lookups: { afterRank: -1, tried: 0, found: 0, failed: 0 },
    outages: 0,
  };
}
