import { api, overrideExisting } from '@sourcedesk/api-client';
import type {
  DeployTokenList,
  IssuedDeployToken,
  Message,
  NewDeployToken,
  Promotion,
  ReleaseList,
} from '@sourcedesk/contracts';

export const {
  useToolsListReleasesQuery,
  useToolsMoveReleaseMutation,
  useToolsRetireAppMutation,
  useToolsListDeployTokensQuery,
  useToolsIssueDeployTokenMutation,
  useToolsRevokeDeployTokenMutation,
} = api.enhanceEndpoints({ addTagTypes: ['tools/Release', 'tools/DeployToken'] }).injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    toolsListReleases: build.query<ReleaseList, void>({
      query: () => ({ url: '/api/releases' }),
      providesTags: ['tools/Release'],
    }),
    toolsMoveRelease: build.mutation<Message, Promotion & { app: string; move: 'promote' | 'rollback' }>({
      query: ({ app, move, ...body }) => ({ url: `/api/releases/${app}/${move}`, method: 'POST', body }),
      invalidatesTags: ['tools/Release'],
    }),
    toolsRetireApp: build.mutation<Message, string>({
      query: (app) => ({ url: `/api/releases/${app}/retire`, method: 'POST' }),
      invalidatesTags: ['tools/Release'],
    }),
    toolsListDeployTokens: build.query<DeployTokenList, void>({
      query: () => ({ url: '/api/deploy-tokens' }),
      providesTags: ['tools/DeployToken'],
    }),
    toolsIssueDeployToken: build.mutation<IssuedDeployToken, NewDeployToken>({
      query: (body) => ({ url: '/api/deploy-tokens', method: 'POST', body }),
      invalidatesTags: ['tools/DeployToken'],
    }),
    toolsRevokeDeployToken: build.mutation<Message, number>({
      query: (id) => ({ url: `/api/deploy-tokens/${id}`, method: 'DELETE' }),
      invalidatesTags: ['tools/DeployToken'],
    }),
  }),
});
