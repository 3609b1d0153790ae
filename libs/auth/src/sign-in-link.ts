import { useSelector } from 'react-redux';
import { useLocation } from 'react-router-dom';
import type { SessionState } from './session';

interface ReturnState {
  returnTo?: string;
}

/** Props for a `Link` or `Navigate` to the login page, which then returns to this page and its query. */
export function useSignInLink(): { to: string; state: ReturnState } {
  const { pathname, search, hash } = useLocation();
  const loggedOut = useSelector(({ session }: SessionState) => session.loggedOut);
  return { to: '/login', state: loggedOut ? {} : { returnTo: pathname + search + hash } };
}

/** It travels in history state and not in the address, so that no link can choose where a sign-in leads. */
export function useReturnPath(): string | undefined {
  return (useLocation().state as ReturnState | null)?.returnTo;
}
