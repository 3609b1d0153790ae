import { api, overrideExisting } from '@sourcedesk/api-client';
import type { InvitationSettings, SearchSettings } from '@sourcedesk/contracts';

const INVITATIONS = '/api/settings/invitations';
const SEARCH = '/api/settings/linkedin-search';
const TAGS = ['tools/LinkedInSettings'] as const;

export const {
  useToolsGetInvitationSettingsQuery,
  useToolsSaveInvitationSettingsMutation,
  useToolsGetSearchSettingsQuery,
  useToolsSaveSearchSettingsMutation,
} = api.enhanceEndpoints({ addTagTypes: TAGS }).injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    toolsGetInvitationSettings: build.query<InvitationSettings, void>({
      query: () => ({ url: INVITATIONS }),
      providesTags: TAGS,
    }),
    toolsSaveInvitationSettings: build.mutation<InvitationSettings, InvitationSettings>({
      query: (body) => ({ url: INVITATIONS, method: 'PUT', body }),
      invalidatesTags: TAGS,
    }),
    toolsGetSearchSettings: build.query<SearchSettings, void>({
      query: () => ({ url: SEARCH }),
      providesTags: TAGS,
    }),
    toolsSaveSearchSettings: build.mutation<SearchSettings, SearchSettings>({
      query: (body) => ({ url: SEARCH, method: 'PUT', body }),
      invalidatesTags: TAGS,
    }),
  }),
});
