import { api, overrideExisting } from '@sourcedesk/api-client';
import { PAGE_SIZE, type DuplicatePage, type PersonPair } from '@sourcedesk/contracts';

export const { useLeadsListDuplicatesQuery, useLeadsSettleDuplicateMutation, useLeadsUndoMergeMutation } =
  api.injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      leadsListDuplicates: build.query<DuplicatePage, number>({
        query: (page) => ({ url: '/api/duplicates', params: { page, limit: PAGE_SIZE } }),
        providesTags: ['People'],
      }),
      leadsSettleDuplicate: build.mutation<unknown, PersonPair & { verdict: 'merge' | 'dismiss' }>({
        query: ({ verdict, ...pair }) => ({ url: `/api/duplicates/${verdict}`, method: 'POST', body: pair }),
        invalidatesTags: ['People', 'Campaigns'],
      }),
      leadsUndoMerge: build.mutation<unknown, number>({
        query: (id) => ({ url: `/api/merges/${id}/undo`, method: 'POST' }),
        invalidatesTags: ['People', 'Campaigns'],
      }),
    }),
  });
