import { api, overrideExisting } from '@sourcedesk/api-client';
import type { CandidateFacets, CandidatePage, SynonymOffers } from '@sourcedesk/contracts';
import { queryStringOf, type Filters } from './filters';

export const POOL_PAGE_SIZE = 25;

type Search = Filters & { page: number };

let latest: Search | undefined;
let latestCounted: string | undefined;
const latestListed = new Map<string | null, string>();

const poolApi = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    leadsSearchPool: build.query<CandidatePage, Search>({
      query: (search) => ({ url: `/api/candidates?${queryStringOf({ ...search, limit: POOL_PAGE_SIZE })}` }),
      providesTags: ['People'],
      // A search that is replaced is called off, so that the server stops working on it.
      onQueryStarted(search, { dispatch }): void {
        if (latest && JSON.stringify(latest) !== JSON.stringify(search))
          dispatch(poolApi.util.getRunningQueryThunk('leadsSearchPool', latest))?.abort();
        latest = search;
      },
    }),
    leadsCountFacets: build.query<CandidateFacets, string>({
      query: (queryString) => ({ url: `/api/candidates/facets?${queryString}` }),
      providesTags: ['People'],
      onQueryStarted(queryString, { dispatch }): void {
        if (latestCounted !== undefined && latestCounted !== queryString)
          dispatch(poolApi.util.getRunningQueryThunk('leadsCountFacets', latestCounted))?.abort();
        latestCounted = queryString;
      },
    }),
    leadsListFacetValues: build.query<CandidateFacets, string>({
      query: (queryString) => ({ url: `/api/candidates/facets?${queryString}` }),
      providesTags: ['People'],
      onQueryStarted(queryString, { dispatch }): void {
        const facet = new URLSearchParams(queryString).get('facet');
        const replaced = latestListed.get(facet);
        if (replaced !== undefined && replaced !== queryString)
          dispatch(poolApi.util.getRunningQueryThunk('leadsListFacetValues', replaced))?.abort();
        latestListed.set(facet, queryString);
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
