import { api, overrideExisting } from '@sourcedesk/api-client';
import type { ConnectionTest, Integration, IntegrationChange, IntegrationList } from '@sourcedesk/contracts';

export const {
  useToolsListIntegrationsQuery,
  useToolsChangeIntegrationMutation,
  useToolsRemoveIntegrationMutation,
  useToolsTestIntegrationMutation,
  useToolsTestMailMutation,
} = api.enhanceEndpoints({ addTagTypes: ['tools/Integration'] }).injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    toolsListIntegrations: build.query<IntegrationList, void>({
      query: () => ({ url: '/api/integrations' }),
      providesTags: ['tools/Integration'],
    }),
    toolsChangeIntegration: build.mutation<Integration, { id: string; change: IntegrationChange }>({
      query: ({ id, change }) => ({ url: `/api/integrations/${id}`, method: 'PATCH', body: change }),
      invalidatesTags: ['tools/Integration'],
    }),
    toolsRemoveIntegration: build.mutation<Integration, string>({
      query: (id) => ({ url: `/api/integrations/${id}`, method: 'DELETE' }),
      invalidatesTags: ['tools/Integration'],
    }),
    toolsTestIntegration: build.mutation<ConnectionTest, string>({
      query: (id) => ({ url: `/api/integrations/${id}/test`, method: 'POST' }),
      invalidatesTags: ['tools/Integration'],
    }),
    toolsTestMail: build.mutation<ConnectionTest, void>({
      query: () => ({ url: '/api/mails/test', method: 'POST' }),
    }),
  }),
});
