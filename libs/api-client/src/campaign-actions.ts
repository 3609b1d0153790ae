import { api, overrideExisting } from './api';

// Here and not in a remote, because two remotes list campaigns.
export const { useChangeCampaignMutation, useDeleteCampaignMutation } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    changeCampaign: build.mutation<unknown, { id: number; change: 'cancel' | 'run-again' }>({
      query: ({ id, change }) => ({ url: `/api/campaigns/${id}/${change}`, method: 'POST' }),
      invalidatesTags: ['Campaigns'],
    }),
    deleteCampaign: build.mutation<unknown, number>({
      query: (id) => ({ url: `/api/campaigns/${id}`, method: 'DELETE' }),
      invalidatesTags: ['Campaigns'],
    }),
  }),
});
