import { api, overrideExisting } from '@sourcedesk/api-client';
import type { CandidatePage } from '@sourcedesk/contracts';
import type { Filters } from './use-search-in-url';

export const POOL_PAGE_SIZE = 25;

export const { useLeadsSearchPoolQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    leadsSearchPool: build.query<CandidatePage, Filters & { page: number }>({
      query: (search) => ({ url: '/api/candidates', params: { ...search, limit: POOL_PAGE_SIZE } }),
      providesTags: ['People'],
    }),
  }),
});
