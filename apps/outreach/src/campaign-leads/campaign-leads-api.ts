import { api, overrideExisting } from '@sourcedesk/api-client';
import { PAGE_SIZE, type CampaignLeadPage } from '@sourcedesk/contracts';

export const { useOutreachListLeadsQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    outreachListLeads: build.query<CampaignLeadPage, { id: string; page: number }>({
      query: ({ id, page }) => ({
        url: `/api/campaigns/${encodeURIComponent(id)}/leads`,
        params: { page, limit: PAGE_SIZE },
      }),
      providesTags: ['Campaigns', 'People'],
    }),
  }),
});
