import { api, overrideExisting } from '@sourcedesk/api-client';
import type { InvitationSettings } from '@sourcedesk/contracts';

const url = '/api/settings/invitations';

export const { useToolsGetInvitationSettingsQuery, useToolsSaveInvitationSettingsMutation } = api
  .enhanceEndpoints({ addTagTypes: ['tools/InvitationSettings'] })
  .injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      toolsGetInvitationSettings: build.query<InvitationSettings, void>({
        query: () => ({ url }),
        providesTags: ['tools/InvitationSettings'],
      }),
      toolsSaveInvitationSettings: build.mutation<InvitationSettings, InvitationSettings>({
        query: (body) => ({ url, method: 'PUT', body }),
        invalidatesTags: (saved) => (saved ? ['tools/InvitationSettings'] : []),
      }),
    }),
  });
