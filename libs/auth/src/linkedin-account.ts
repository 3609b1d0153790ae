import { createSlice } from '@reduxjs/toolkit';
import { api, overrideExisting, sessionRejected } from '@sourcedesk/api-client';
import type { LinkedInAccountDetails, UserFlag } from '@sourcedesk/contracts';
import { useMemo } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { signedOut, useSessionUser } from './session';

const accountApi = api.enhanceEndpoints({ addTagTypes: ['LinkedInAccount'] }).injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    getLinkedInAccount: build.query<LinkedInAccountDetails | null, void>({
      async queryFn(_arg, _api, _options, send) {
        const { data = null, error } = await send({ url: '/api/linkedin-accounts/details' });
        // Another server may answer 404 for a user who has no account.
        return error && error.status !== 404 ? { error } : { data: data as LinkedInAccountDetails | null };
      },
      providesTags: ['LinkedInAccount'],
    }),
  }),
});

/** For what also needs the loading and error states, or a fresh answer. */
export const { useGetLinkedInAccountQuery } = accountApi;

/** Null until it has loaded, and when signed out. */
export function useLinkedInAccount(): LinkedInAccountDetails | null {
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

export const accountModalSlice = createSlice({
  name: 'accountModal',
  initialState: false,
  reducers: { opened: () => true, closed: () => false },
  extraReducers: (builder) => builder.addCase(signedOut, () => false).addCase(sessionRejected, () => false),
});

export interface AccountModal {
  isOpen: boolean;
  open: () => void;
  close: () => void;
}

/** The shell draws the modal, and any remote may open it. */
export function useLinkedInAccountModal(): AccountModal {
  const dispatch = useDispatch();
  const isOpen = useSelector(({ accountModal }: { accountModal: boolean }) => accountModal);
  const actions = useMemo(() => {
    const { opened, closed } = accountModalSlice.actions;
    return { open: () => void dispatch(opened()), close: () => void dispatch(closed()) };
  }, [dispatch]);
  return { isOpen, ...actions };
}
