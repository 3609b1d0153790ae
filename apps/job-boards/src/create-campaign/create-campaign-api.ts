import { api, overrideExisting } from '@sourcedesk/api-client';
import type { Created, JobBoard, NewCampaign } from '@sourcedesk/contracts';

export const { useJobBoardsCreateCampaignMutation } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    jobBoardsCreateCampaign: build.mutation<
      Partial<Created> | null,
      { board: JobBoard; campaign: NewCampaign }
    >({
      // Another server may answer a success with plain text.
      query: ({ board, campaign }) => ({
        url: `/api/${board}`,
        method: 'POST',
        body: campaign,
        responseHandler: 'content-type',
      }),
      invalidatesTags: ['Campaigns'],
    }),
  }),
});
