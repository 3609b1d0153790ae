import { overrideExisting } from '@sourcedesk/api-client';
import type {
  Agency,
  ClientLinkList,
  CreatedClientLink,
  Message,
  NewClientLink,
  SubmissionEdit,
  SubmissionList,
  TextToCheck,
} from '@sourcedesk/contracts';
import { hiringApi } from '../hiring-api';

export const {
  useHiringListClientLinksQuery,
  useHiringCreateClientLinkMutation,
  useHiringRevokeClientLinkMutation,
  useHiringListSubmissionsQuery,
  useHiringGetTextToCheckQuery,
  useHiringEditSubmissionMutation,
  useHiringGetAgencyQuery,
  useHiringSaveAgencyMutation,
} = hiringApi.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    hiringListClientLinks: build.query<ClientLinkList, number>({
      query: (id) => ({ url: `/api/job-orders/${id}/client-links` }),
      providesTags: ['hiring/ClientLink', 'hiring/Job'],
    }),
    hiringCreateClientLink: build.mutation<CreatedClientLink, NewClientLink & { jobOrderId: number }>({
      query: ({ jobOrderId, ...body }) => ({
        url: `/api/job-orders/${jobOrderId}/client-links`,
        method: 'POST',
        body,
      }),
      invalidatesTags: ['hiring/ClientLink'],
    }),
    hiringRevokeClientLink: build.mutation<Message, number>({
      query: (id) => ({ url: `/api/client-links/${id}`, method: 'DELETE' }),
      invalidatesTags: ['hiring/ClientLink'],
    }),
    hiringListSubmissions: build.query<SubmissionList, number>({
      query: (id) => ({ url: `/api/job-orders/${id}/submissions` }),
      providesTags: ['hiring/Submission', 'hiring/Pipeline', 'People'],
    }),
    // No tag and no cache: what is approved must be what the recruiter had in front of them.
    hiringGetTextToCheck: build.query<TextToCheck, { jobOrderId: number; personId: number }>({
      query: ({ jobOrderId, personId }) => ({
        url: `/api/job-orders/${jobOrderId}/submissions/${personId}/text`,
      }),
      keepUnusedDataFor: 0,
    }),
    hiringEditSubmission: build.mutation<Message, SubmissionEdit & { jobOrderId: number; personId: number }>({
      query: ({ jobOrderId, personId, ...body }) => ({
        url: `/api/job-orders/${jobOrderId}/submissions/${personId}`,
        method: 'PATCH',
        body,
      }),
      invalidatesTags: ['hiring/Submission', 'hiring/Review'],
    }),
    hiringGetAgency: build.query<Agency, undefined>({
      query: () => ({ url: '/api/settings/agency' }),
      providesTags: ['hiring/Review'],
    }),
    hiringSaveAgency: build.mutation<Agency, Agency>({
      query: (body) => ({ url: '/api/settings/agency', method: 'PUT', body }),
      invalidatesTags: ['hiring/Review'],
    }),
  }),
});
