import { api, overrideExisting } from '@sourcedesk/api-client';
import type { ApplicantsRequest, Created } from '@sourcedesk/contracts';

export const { useOutreachCollectApplicantsMutation } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    // Another server may answer a success with plain text, or with no id.
    outreachCollectApplicants: build.mutation<Partial<Created> | string | null, ApplicantsRequest>({
      query: (body) => ({
        url: '/api/job-applicants',
        method: 'POST',
        body,
        responseHandler: 'content-type',
      }),
      invalidatesTags: ['Campaigns'],
    }),
  }),
});
