import { api, overrideExisting } from '@sourcedesk/api-client';
import type { LinkedInAccount, UserFlag } from '@sourcedesk/contracts';
import { useSessionUser } from './session';

const { useGetLinkedInAccountQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    getLinkedInAccount: build.query<LinkedInAccount | null, void>({
      query: () => ({ url: '/api/linkedin-accounts/details' }),
    }),
  }),
});

/** Null until it has loaded, and when signed out. */
export function useLinkedInAccount(): LinkedInAccount | null {
  const skip = !useSessionUser();
  return (
    useGetLinkedInAccountQuery(undefined, { skip, refetchOnMountOrArgChange: false }).currentData ?? null
  );
}

export function useUserFlags(): Record<UserFlag, boolean> {
  const account = useLinkedInAccount();
  return {
    admin: useSessionUser()?.role === 'admin',
    is_active: Boolean(account?.is_active),
    has_recruiter: Boolean(account?.has_recruiter),
    has_salesnavigator: Boolean(account?.has_salesnavigator),
  };
}
