import type { PageQuery, ReportMailPage } from '@sourcedesk/contracts';
import { api, overrideExisting } from './api';

// Here and not in a remote, because every form that promises a report needs to know whether mail works.
export const { useListReportMailsQuery, useSendReportMailMutation } = api
  .enhanceEndpoints({ addTagTypes: ['ReportMails'] })
  .injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      listReportMails: build.query<ReportMailPage, PageQuery>({
        query: (params) => ({ url: '/api/mails', params }),
        providesTags: ['ReportMails'],
      }),
      sendReportMail: build.mutation<{ message: string }, number>({
        query: (id) => ({ url: `/api/mails/${id}/send`, method: 'POST' }),
        invalidatesTags: ['ReportMails'],
      }),
    }),
  });
