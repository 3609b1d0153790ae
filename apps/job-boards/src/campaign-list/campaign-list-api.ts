import { api, overrideExisting } from '@sourcedesk/api-client';
import { PAGE_SIZE, type CampaignPage, type JobBoard } from '@sourcedesk/contracts';

export const { useJobBoardsListCampaignsQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    jobBoardsListCampaigns: build.query<CampaignPage, { board: JobBoard; page: number }>({
      query: ({ board, page }) => ({ url: `/api/${board}/all`, params: { page, limit: PAGE_SIZE } }),
      providesTags: ['Campaigns'],
    }),
  }),
});
