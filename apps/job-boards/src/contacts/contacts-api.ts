import { api, overrideExisting } from '@sourcedesk/api-client';
import { idParamOf, PAGE_SIZE, type ContactPage } from '@sourcedesk/contracts';
import type { NamedCampaign } from './named-campaign';

export const { useJobBoardsListContactsQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    jobBoardsListContacts: build.query<ContactPage, NamedCampaign & { page: number }>({
      query: ({ source, id, page }) => ({
        url: '/api/contacts/',
        params: { page, limit: PAGE_SIZE, [idParamOf(source)]: id },
      }),
      providesTags: ['Campaigns', 'People'],
    }),
  }),
});
