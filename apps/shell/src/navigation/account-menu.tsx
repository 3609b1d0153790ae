import { useLinkedInAccountModal, type SessionUser } from '@sourcedesk/auth';
import type { ReactNode } from 'react';
import { LinkedInAccountDialog } from '../linkedin-account/linkedin-account-dialog';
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
      {modal.isOpen && <LinkedInAccountDialog onClose={modal.close} />}
    </>
  );
}
