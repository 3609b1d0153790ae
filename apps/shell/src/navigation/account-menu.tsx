import type { SessionUser } from '@sourcedesk/auth';
import { useState, type ReactNode } from 'react';
import { LinkedInAccountDialog } from '../linkedin-account/linkedin-account-dialog';
import { useLogout } from '../sign-in/use-logout';
import { BarMenu } from './bar-menu';
import type { NavigationLink } from './build-navigation';

export function AccountMenu({ user, links }: { user: SessionUser; links: NavigationLink[] }): ReactNode {
  const [showsAccount, setShowsAccount] = useState(false);
  const logout = useLogout();
  const actions = [
    { label: 'LinkedIn Account', onClick: () => setShowsAccount(true) },
    { label: 'Logout', onClick: logout },
  ];
  return (
    <>
      <BarMenu align="right" label={user.first_name || 'Account'} links={links} actions={actions} />
      {showsAccount && <LinkedInAccountDialog onClose={() => setShowsAccount(false)} />}
    </>
  );
}
