import { api, overrideExisting } from '@sourcedesk/api-client';
import {
  idParamOf,
  PAGE_SIZE,
  type CampaignPage,
  type CampaignRef,
  type ContactPage,
  type JobBoard,
  type NewCampaign,
} from '@sourcedesk/contracts';

export const {
  useJobBoardsListCampaignsQuery,
  useJobBoardsCreateCampaignMutation,
  useJobBoardsListContactsQuery,
} = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    jobBoardsListCampaigns: build.query<CampaignPage, { board: JobBoard; page: number }>({
      query: ({ board, page }) => ({ url: `/api/${board}/all`, params: { page, limit: PAGE_SIZE } }),
      providesTags: ['Campaigns'],
    }),
    jobBoardsCreateCampaign: build.mutation<unknown, { board: JobBoard; campaign: NewCampaign }>({
      // Another server may answer a success with plain text.
      query: ({ board, campaign }) => ({
        url: `/api/${board}`,
        method: 'POST',
        body: campaign,
        responseHandler: 'content-type',
      }),
      invalidatesTags: ['Campaigns'],
    }),
    jobBoardsListContacts: build.query<ContactPage, CampaignRef & { page: number }>({
      query: ({ source, id, page }) => ({
        url: '/api/contacts/',
        params: { page, limit: PAGE_SIZE, [idParamOf(source)]: id },
      }),
      providesTags: ['Campaigns', 'People'],
    }),
  }),
});
