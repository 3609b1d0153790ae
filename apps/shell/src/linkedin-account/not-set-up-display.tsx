import { Button, Typography } from '@mui/material';
import { useLinkedInAccountModal, useUserFlags } from '@sourcedesk/auth';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AutomationWarning } from './automation-warning';
import { DisconnectButton } from './disconnect-button';
import { DisplayFrame } from './display-frame';

export function NotSetUpDisplay({ hasAccount }: { hasAccount: boolean }): ReactNode {
  const { admin } = useUserFlags();
  const { close } = useLinkedInAccountModal();
  const settingsButton = (
    <Button variant="contained" component={Link} to="/settings" onClick={close}>
      Open Settings
    </Button>
  );
  return (
    <DisplayFrame sideAction={hasAccount && <DisconnectButton />} mainAction={admin && settingsButton}>
      <Typography>
        Sourcedesk reaches LinkedIn through Unipile, a paid gateway, which is not set up on this server.
      </Typography>
      <Typography>
        {admin ? 'Get' : 'Ask your admin to get'} a Unipile API key and enter it under Settings, or set{' '}
        <code>UNIPILE_API_KEY</code>. Until then, a search by fields runs on your talent pool.
      </Typography>
      <AutomationWarning />
    </DisplayFrame>
  );
}
