import type { LookupReport } from '@sourcedesk/contracts';
import { api, overrideExisting } from './api';

// Here and not in a remote, because two remotes look people up and show the same report.
export const { useGetLookupReportQuery, useLazyGetLookupReportQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    getLookupReport: build.query<LookupReport, number>({
      query: (id) => ({ url: `/api/lookups/${id}` }),
      providesTags: ['People'],
    }),
  }),
});
