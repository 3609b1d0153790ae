import { api, overrideExisting } from '@sourcedesk/api-client';
import {
  PAGE_SIZE,
  type ConnectionRequest,
  type InvitationPage,
  type InvitationQuery,
  type InvitationQueue,
  type InvitationsQueued,
  type Message,
  type PeopleInvitation,
} from '@sourcedesk/contracts';

const TAGS = ['outreach/Invitations'] as const;

export const {
  useOutreachSendConnectionRequestsMutation,
  useOutreachInvitePeopleMutation,
  useOutreachGetInvitationQueueQuery,
  useOutreachListInvitationsQuery,
  useOutreachChangeInvitationQueueMutation,
  useOutreachCancelInvitationMutation,
  useOutreachCancelInvitationRunMutation,
} = api.enhanceEndpoints({ addTagTypes: TAGS }).injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    outreachSendConnectionRequests: build.mutation<unknown, ConnectionRequest>({
      // Another server may answer a success with plain text.
      query: (body) => ({
        url: '/api/send-connection-request',
        method: 'POST',
        body,
        responseHandler: 'content-type',
      }),
      invalidatesTags: TAGS,
    }),
    outreachInvitePeople: build.mutation<InvitationsQueued, PeopleInvitation>({
      query: (body) => ({ url: '/api/invitations', method: 'POST', body }),
      invalidatesTags: TAGS,
    }),
    outreachGetInvitationQueue: build.query<InvitationQueue, void>({
      query: () => ({ url: '/api/invitations/queue' }),
      providesTags: TAGS,
    }),
    outreachListInvitations: build.query<InvitationPage, Omit<InvitationQuery, 'limit'>>({
      query: (params) => ({ url: '/api/invitations', params: { ...params, limit: PAGE_SIZE } }),
      providesTags: [...TAGS, 'People'],
    }),
    outreachChangeInvitationQueue: build.mutation<Message, 'pause' | 'resume' | 'check'>({
      query: (change) => ({ url: `/api/invitations/queue/${change}`, method: 'POST' }),
      invalidatesTags: TAGS,
    }),
    outreachCancelInvitation: build.mutation<Message, number>({
      query: (id) => ({ url: `/api/invitations/${id}/cancel`, method: 'POST' }),
      invalidatesTags: TAGS,
    }),
    outreachCancelInvitationRun: build.mutation<Message, number>({
      query: (id) => ({ url: `/api/invitation-runs/${id}/cancel`, method: 'POST' }),
      invalidatesTags: TAGS,
    }),
  }),
});
