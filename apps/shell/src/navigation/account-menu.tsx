import { useLinkedInAccountModal, type SessionUser } from '@sourcedesk/auth';
import type { ReactNode } from 'react';
import { LinkedInAccountModal } from '../linkedin-account/linkedin-account-modal';
import { useLogout } from '../sign-in/use-logout';
import { BarMenu } from './bar-menu';
import type { NavigationLink } from './build-navigation';

export function AccountMenu({ user, links }: { user: SessionUser; links: NavigationLink[] }): ReactNode {
  const modal = useLinkedInAccountModal();
  const logout = useLogout();
  const actions = [
    { label: 'LinkedIn Account', onClick: modal.open },
    { label: 'Logout', onClick: logout },
  ];
  return (
    <>
      <BarMenu align="right" label={user.first_name || 'Account'} links={links} actions={actions} />
      {/* The key keeps one user's attempt to link from reaching the next. */}
      <LinkedInAccountModal key={user.token} />
    </>
  );
}
