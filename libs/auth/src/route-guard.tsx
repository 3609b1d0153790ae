import type { RouteAccess } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useSessionUser } from './session';
import { useSignInLink } from './sign-in-link';

interface RouteGuardProps {
  access: RouteAccess;
  /** Shown to a recruiter on an admin's page. */
  refusal: ReactNode;
  children: ReactNode;
}

/** Also carries out the 401 rule: a rejected token clears the user, and this then leads to the login page. */
export function RouteGuard({ access, refusal, children }: RouteGuardProps): ReactNode {
  const user = useSessionUser();
  const signInLink = useSignInLink();
  if (access === 'public') return children;
  if (!user) return <Navigate replace {...signInLink} />;
  return access === 'admin' && user.role !== 'admin' ? refusal : children;
}
