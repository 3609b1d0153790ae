import type { Dispatch } from '@reduxjs/toolkit';
import { sessionRejected } from '@sourcedesk/api-client';
import { signedIn, type SessionUser } from './session';

const KEY = 'user';

export function readStoredUser(): SessionUser | null {
  try {
    const user = JSON.parse(localStorage.getItem(KEY) ?? 'null') as Partial<SessionUser> | null;
    return typeof user?.token === 'string' ? { ...user, token: user.token } : null;
  } catch {
    return null;
  }
}

export function storeUser(user: SessionUser | null): void {
  if (user) localStorage.setItem(KEY, JSON.stringify(user));
  else localStorage.removeItem(KEY);
}

/** Signs this tab in and out along with the others. Its user did not choose to leave, so it keeps what they typed. */
export function followOtherTabs(dispatch: Dispatch): void {
  addEventListener('storage', ({ key }) => {
    if (key !== KEY) return;
    const user = readStoredUser();
    dispatch(user ? signedIn(user) : sessionRejected());
  });
}
