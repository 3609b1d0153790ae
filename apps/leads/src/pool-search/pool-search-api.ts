import { api, overrideExisting } from '@sourcedesk/api-client';
import type { CandidateFacets, CandidatePage, Facet, SynonymOffers } from '@sourcedesk/contracts';
import { queryStringOf, type Filters } from './filters';

export const POOL_PAGE_SIZE = 25;

type Search = Filters & { page: number };

export interface Count {
  /** A query string. */
  search: string;
  only: Facet[];
}

const latest = new Map<string, unknown>();

/** The request of the same kind that this one replaces. It is called off, so that the server stops working on it. */
function replacedBy<Request>(request: Request, kind: string): Request | undefined {
  const earlier = latest.get(kind) as Request | undefined;
  latest.set(kind, request);
  return JSON.stringify(earlier) === JSON.stringify(request) ? undefined : earlier;
}

const poolApi = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    leadsSearchPool: build.query<CandidatePage, Search>({
      query: (search) => ({ url: `/api/candidates?${queryStringOf({ ...search, limit: POOL_PAGE_SIZE })}` }),
      providesTags: ['People'],
      onQueryStarted(search, { dispatch }): void {
        const replaced = replacedBy(search, 'search');
        if (replaced) dispatch(poolApi.util.getRunningQueryThunk('leadsSearchPool', replaced))?.abort();
      },
    }),
    leadsCountFacets: build.query<CandidateFacets & Pick<Count, 'search'>, Count>({
      query: ({ search, only }) => ({ url: `/api/candidates/facets?${queryStringOf({ only })}&${search}` }),
      transformResponse: (counts: CandidateFacets, _meta, { search }) => ({ ...counts, search }),
      providesTags: ['People'],
      onQueryStarted(count, { dispatch }): void {
        const replaced = replacedBy(count, 'counts');
        if (replaced) dispatch(poolApi.util.getRunningQueryThunk('leadsCountFacets', replaced))?.abort();
      },
    }),
    leadsListFacetValues: build.query<CandidateFacets, string>({
      query: (queryString) => ({ url: `/api/candidates/facets?${queryString}` }),
      providesTags: ['People'],
      onQueryStarted(queryString, { dispatch }): void {
        const replaced = replacedBy(
          queryString,
          `values of ${new URLSearchParams(queryString).get('facet')}`,
        );
        if (replaced) dispatch(poolApi.util.getRunningQueryThunk('leadsListFacetValues', replaced))?.abort();
      },
    }),
    leadsOfferSynonyms: build.query<SynonymOffers, string>({
      query: (q) => ({ url: '/api/match/synonyms', method: 'POST', body: { q } }),
    }),
  }),
});

export const {
  useLeadsSearchPoolQuery,
  useLeadsCountFacetsQuery,
  useLeadsListFacetValuesQuery,
  useLeadsOfferSynonymsQuery,
} = poolApi;
