import { api, overrideExisting } from '@sourcedesk/api-client';
import type { Created, LinkedInSearch, NewLinkedInCampaign, SearchPlan } from '@sourcedesk/contracts';

export const { useOutreachCreateCampaignMutation, useOutreachPlanSearchQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    outreachCreateCampaign: build.mutation<Partial<Created> | null, NewLinkedInCampaign>({
      // Another server may answer a success with plain text.
      query: (body) => ({ url: '/api/linkedin', method: 'POST', body, responseHandler: 'content-type' }),
      invalidatesTags: ['Campaigns'],
    }),
    outreachPlanSearch: build.query<SearchPlan, LinkedInSearch>({
      query: (body) => ({ url: '/api/linkedin/plan', method: 'POST', body }),
      // Dropping a draft's entry aborts its request, which stops the count on the server.
      keepUnusedDataFor: 0,
      providesTags: ['People'],
    }),
  }),
});
