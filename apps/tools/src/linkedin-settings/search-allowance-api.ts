import { api, overrideExisting } from '@sourcedesk/api-client';
import type { SearchSettings } from '@sourcedesk/contracts';

const url = '/api/settings/linkedin-search';

export const { useToolsGetSearchSettingsQuery, useToolsSaveSearchSettingsMutation } = api
  .enhanceEndpoints({ addTagTypes: ['tools/SearchSettings'] })
  .injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      toolsGetSearchSettings: build.query<SearchSettings, void>({
        query: () => ({ url }),
        providesTags: ['tools/SearchSettings'],
      }),
      toolsSaveSearchSettings: build.mutation<SearchSettings, SearchSettings>({
        query: (body) => ({ url, method: 'PUT', body }),
        invalidatesTags: (saved) => (saved ? ['tools/SearchSettings'] : []),
      }),
    }),
  });
