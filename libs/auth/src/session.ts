import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { sessionRejected } from '@sourcedesk/api-client';
import { useCallback } from 'react';
import { useSelector, useStore } from 'react-redux';

export interface SessionUser {
  token: string;
  first_name?: string;
  role?: string;
}

export interface Session {
  user: SessionUser | null;
  /** The user chose to leave, so the page that they are leaving is not kept for whoever signs in next. */
  loggedOut: boolean;
}

export interface SessionState {
  session: Session;
}

const initialState: Session = { user: null, loggedOut: false };

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    signedIn: (_session, { payload }: PayloadAction<SessionUser>) => ({ user: payload, loggedOut: false }),
    signedOut: () => ({ user: null, loggedOut: true }),
    loginPageReached: (session) => ({ ...session, loggedOut: false }),
  },
  extraReducers: (builder) => builder.addCase(sessionRejected, () => initialState),
});

export const { loginPageReached, signedIn, signedOut } = sessionSlice.actions;

export function useSessionUser(): SessionUser | null {
  return useSelector(({ session }: SessionState) => session.user);
}

/** Tells, when called, whether the user has to sign in to go on with what they were doing. */
export function useWasInterrupted(): () => boolean {
  const store = useStore<SessionState>();
  return useCallback(() => !store.getState().session.user && !store.getState().session.loggedOut, [store]);
}
