import type { CandidateFacets, Facet } from '@sourcedesk/contracts';
import { useState } from 'react';
import { queryStringOf, type Filters } from '../filters';
import { useLeadsCountFacetsQuery, type Count } from '../pool-search-api';

export interface FacetCounts {
  /** The latest that arrived, so that the list holds still while the next are counted. */
  counts: CandidateFacets | undefined;
  /** The query string that was last asked for. */
  counted: string;
  isStale: boolean;
  error: unknown;
  refetch: () => unknown;
}

/** Counts only the facets in view, since each takes time. Folding one away asks for nothing. */
export function useFacetCounts(filters: Filters, inView: Facet[]): FacetCounts {
  const search = queryStringOf({ ...filters, sort: '', order: '' });
  const [asked, setAsked] = useState<Count>({ search, only: [] });
  const isAsked = (facet: Facet): boolean => asked.search === search && asked.only.includes(facet);
  if (!inView.every(isAsked)) setAsked({ search, only: inView });
  const { data, error, refetch } = useLeadsCountFacetsQuery(asked, { skip: asked.only.length === 0 });
  return { counts: data, counted: asked.search, isStale: data?.search !== search, error, refetch };
}
