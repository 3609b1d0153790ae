import { api, overrideExisting } from '@sourcedesk/api-client';
import type { IntegrationList, UserList } from '@sourcedesk/contracts';

/** Both calls are for admins only. */
export const { useOutreachHasServicesQuery, useOutreachHasTeamQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    outreachHasServices: build.query<boolean, void>({
      query: () => ({ url: '/api/integrations' }),
      transformResponse: ({ integrations }: IntegrationList) => integrations.some(({ isSetUp }) => isSetUp),
    }),
    outreachHasTeam: build.query<boolean, void>({
      query: () => ({ url: '/api/users' }),
      transformResponse: ({ users }: UserList) => users.length > 1,
    }),
  }),
});
