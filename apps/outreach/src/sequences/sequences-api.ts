import { api, overrideExisting, type ApiRequest } from '@sourcedesk/api-client';
import type {
  CandidatePage,
  ChangedEnrolments,
  CompanyMailFigures,
  Created,
  Enrolled,
  EnrolmentPage,
  EnrolmentPreview,
  EnrolmentQuery,
  MailFiguresQuery,
  Message,
  NewEnrolments,
  NewSequence,
  PersonEdit,
  SendingStatus,
  SequenceArchiving,
  SequenceDetails,
  SequenceEdit,
  SequencePage,
  SequenceQuery,
  SequenceSettings,
  SequenceSettingsChange,
  SequenceTestMail,
  SingleMail,
  StepPreview,
  StepPreviewRequest,
} from '@sourcedesk/contracts';

/** People, and either the sequence or the one mail that they are to get. */
export type Sending = (NewEnrolments & { sequenceId: number }) | SingleMail;
export type EnrolmentAction = 'send-now' | 'pause' | 'resume' | 'stop' | 'mark-replied';

/** Mail goes and answers come while a page is open. */
export const REFRESH = { pollingInterval: 10_000, skipPollingIfUnfocused: true };
export const PREVIEW_PAGE_SIZE = 10;
const CHOICES = 10;

/** An edit, a merge or Do not contact frees or ends an enrolment, which in turn shows on the timeline. */
const TAGS = ['outreach/Sequence', 'People'] as const;

const post = (url: string, body?: object): ApiRequest => ({ url, method: 'POST', body });

function sendingRequest(sending: Sending, isPreview: boolean): ApiRequest {
  if (!('sequenceId' in sending)) return post(`/api/single-mails${isPreview ? '/preview' : ''}`, sending);
  const { sequenceId, ...body } = sending;
  return post(`/api/sequences/${sequenceId}/${isPreview ? 'preview' : 'enrolments'}`, body);
}

export const {
  useOutreachListSequencesQuery,
  useOutreachGetSequenceQuery,
  useOutreachCreateSequenceMutation,
  useOutreachEditSequenceMutation,
  useOutreachCopySequenceMutation,
  useOutreachArchiveSequenceMutation,
  useOutreachPreviewStepQuery,
  useOutreachSendTestMailMutation,
  useOutreachPreviewSendingQuery,
  useOutreachStartSendingMutation,
  useOutreachListEnrolmentsQuery,
  useOutreachListPersonEnrolmentsQuery,
  useOutreachChangeEnrolmentMutation,
  useOutreachChangeOwnEnrolmentsMutation,
  useOutreachStopPeopleMutation,
  useOutreachGetSendingStatusQuery,
  useOutreachResumeSendingMutation,
  useOutreachGetMailFiguresQuery,
  useOutreachGetSendingRulesQuery,
  useOutreachSaveSendingRulesMutation,
  useOutreachFindPeopleQuery,
  useOutreachEditPersonMutation,
} = api.enhanceEndpoints({ addTagTypes: ['outreach/Sequence'] }).injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    outreachListSequences: build.query<SequencePage, Partial<SequenceQuery>>({
      query: (params) => ({ url: '/api/sequences', params }),
      providesTags: TAGS,
    }),
    outreachGetSequence: build.query<SequenceDetails, number>({
      query: (id) => ({ url: `/api/sequences/${id}` }),
      providesTags: TAGS,
    }),
    outreachCreateSequence: build.mutation<Created, NewSequence>({
      query: (body) => post('/api/sequences', body),
      invalidatesTags: ['outreach/Sequence'],
    }),
    outreachEditSequence: build.mutation<SequenceDetails, SequenceEdit & { id: number }>({
      query: ({ id, ...body }) => ({ url: `/api/sequences/${id}`, method: 'PUT', body }),
      invalidatesTags: ['outreach/Sequence'],
    }),
    outreachCopySequence: build.mutation<Created, number>({
      query: (id) => post(`/api/sequences/${id}/copy`),
      invalidatesTags: ['outreach/Sequence'],
    }),
    outreachArchiveSequence: build.mutation<Message, SequenceArchiving & { id: number }>({
      query: ({ id, ...body }) => post(`/api/sequences/${id}/archive`, body),
      invalidatesTags: TAGS,
    }),
    outreachPreviewStep: build.query<StepPreview, StepPreviewRequest>({
      query: (body) => post('/api/sequences/preview-step', body),
      keepUnusedDataFor: 0,
    }),
    outreachSendTestMail: build.mutation<Message, SequenceTestMail>({
      query: (body) => post('/api/sequences/test-mail', body),
    }),
    outreachPreviewSending: build.query<EnrolmentPreview, { sending: Sending; page: number }>({
      query: ({ sending, page }) => ({
        ...sendingRequest(sending, true),
        params: { page, limit: PREVIEW_PAGE_SIZE },
      }),
      keepUnusedDataFor: 0,
    }),
    outreachStartSending: build.mutation<Enrolled, Sending>({
      query: (sending) => sendingRequest(sending, false),
      invalidatesTags: TAGS,
    }),
    outreachListEnrolments: build.query<EnrolmentPage, Partial<EnrolmentQuery> & { sequenceId: number }>({
      query: ({ sequenceId, ...params }) => ({ url: `/api/sequences/${sequenceId}/enrolments`, params }),
      providesTags: TAGS,
    }),
    outreachListPersonEnrolments: build.query<EnrolmentPage, number>({
      query: (personId) => ({ url: `/api/candidates/${personId}/enrolments` }),
      providesTags: TAGS,
    }),
    outreachChangeEnrolment: build.mutation<Message, { id: number; action: EnrolmentAction }>({
      query: ({ id, action }) => post(`/api/enrolments/${id}/${action}`),
      invalidatesTags: TAGS,
    }),
    outreachChangeOwnEnrolments: build.mutation<
      ChangedEnrolments,
      { id: number; action: 'pause' | 'resume' }
    >({
      query: ({ id, action }) => post(`/api/sequences/${id}/${action}`),
      invalidatesTags: TAGS,
    }),
    outreachStopPeople: build.mutation<ChangedEnrolments, { id: number; personIds: number[] }>({
      query: ({ id, personIds }) => post(`/api/sequences/${id}/stop`, { personIds }),
      invalidatesTags: TAGS,
    }),
    outreachGetSendingStatus: build.query<SendingStatus, void>({
      query: () => ({ url: '/api/sequences/sending' }),
      providesTags: ['outreach/Sequence'],
    }),
    outreachResumeSending: build.mutation<ChangedEnrolments, void>({
      query: () => post('/api/sequences/sending/resume'),
      invalidatesTags: ['outreach/Sequence'],
    }),
    outreachGetMailFigures: build.query<CompanyMailFigures, MailFiguresQuery>({
      query: (params) => ({ url: '/api/sequences/figures', params }),
    }),
    outreachGetSendingRules: build.query<SequenceSettings, void>({
      query: () => ({ url: '/api/settings/sequences' }),
      providesTags: ['outreach/Sequence'],
    }),
    outreachSaveSendingRules: build.mutation<SequenceSettings, SequenceSettingsChange>({
      query: (body) => ({ url: '/api/settings/sequences', method: 'PUT', body }),
      invalidatesTags: ['outreach/Sequence'],
    }),
    outreachFindPeople: build.query<CandidatePage, string>({
      query: (q) => ({ url: '/api/candidates', params: { q, limit: CHOICES } }),
    }),
    outreachEditPerson: build.mutation<unknown, { id: number; edit: PersonEdit }>({
      query: ({ id, edit }) => ({ url: `/api/candidates/${id}`, method: 'PATCH', body: edit }),
      invalidatesTags: ['People'],
    }),
  }),
});
