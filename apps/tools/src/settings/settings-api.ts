import { api, overrideExisting } from '@sourcedesk/api-client';
import type { GeneralSettings } from '@sourcedesk/contracts';

export const { useToolsGetGeneralSettingsQuery, useToolsSaveGeneralSettingsMutation } = api
  .enhanceEndpoints({ addTagTypes: ['tools/GeneralSettings'] })
  .injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      toolsGetGeneralSettings: build.query<GeneralSettings, void>({
        query: () => ({ url: '/api/settings/general' }),
        providesTags: ['tools/GeneralSettings'],
      }),
      toolsSaveGeneralSettings: build.mutation<GeneralSettings, GeneralSettings>({
        query: (body) => ({ url: '/api/settings/general', method: 'PUT', body }),
        invalidatesTags: (saved) => (saved ? ['tools/GeneralSettings'] : []),
      }),
    }),
  });
