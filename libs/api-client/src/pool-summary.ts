import type { PoolSummary } from '@sourcedesk/contracts';
import { api, overrideExisting } from './api';

// Here and not in a remote, because every search form needs to know whether the pool is empty.
export const { useGetPoolSummaryQuery, useLoadSampleDataMutation, useRemoveSampleDataMutation } =
  api.injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      getPoolSummary: build.query<PoolSummary, void>({
        query: () => ({ url: '/api/talent-pool' }),
        providesTags: ['People'],
      }),
      loadSampleData: build.mutation<PoolSummary, void>({
        query: () => ({ url: '/api/talent-pool/sample-data', method: 'POST' }),
        invalidatesTags: ['People'],
      }),
      removeSampleData: build.mutation<PoolSummary, void>({
        query: () => ({ url: '/api/talent-pool/sample-data', method: 'DELETE' }),
        invalidatesTags: ['People', 'Campaigns'],
      }),
    }),
  });
