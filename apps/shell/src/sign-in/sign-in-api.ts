import { api, overrideExisting } from '@sourcedesk/api-client';
import type { Credentials, FirstAdmin, SetupState, SignedIn } from '@sourcedesk/contracts';

export const {
  useShellLoginMutation,
  useShellLogoutMutation,
  useShellGetSetupQuery,
  useShellCreateFirstAdminMutation,
} = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    shellLogin: build.mutation<Partial<SignedIn>, Credentials>({
      query: (body) => ({ url: '/api/open/login', method: 'POST', body }),
    }),
    shellLogout: build.mutation<unknown, void>({
      query: () => ({ url: '/api/logout', method: 'POST', timeout: 3000 }),
    }),
    shellGetSetup: build.query<SetupState, void>({
      query: () => ({ url: '/api/open/setup' }),
      keepUnusedDataFor: 0,
    }),
    shellCreateFirstAdmin: build.mutation<SignedIn, FirstAdmin>({
      query: (body) => ({ url: '/api/open/setup', method: 'POST', body }),
    }),
  }),
});
