import { Alert, Divider, Typography } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { canCarryCookies, LINKEDIN_FEED_URL, type LinkedInAccountDetails } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { askToNotify } from '../app/notifications';
import { useShellConnectMutation } from './account-api';
import { AutomationWarning } from './automation-warning';
import { DisconnectButton } from './disconnect-button';
import { DisplayFrame } from './display-frame';
import { HostedSignInOffer } from './hosted-sign-in-offer';
import { PluginSteps } from './plugin-steps';

interface DisconnectedDisplayProps {
  account: LinkedInAccountDetails | null | undefined;
  onConnected: () => void;
}

export function DisconnectedDisplay({ account, onConnected }: DisconnectedDisplayProps): ReactNode {
  const hasLinking = useFeatures().includes('linkedin-linking');
  const canUsePlugin = !hasLinking || canCarryCookies(location.origin);
  const [leaveTicket, { isLoading, error }] = useShellConnectMutation();
  const hasDropped = account?.status === 'dropped';

  async function connect(): Promise<void> {
    askToNotify();
    // At once, while the browser still counts it as the user's click.
    window.open(LINKEDIN_FEED_URL, '_blank', 'noopener');
    if (hasLinking && (await leaveTicket()).error) return;
    onConnected();
  }

  const connectButton = (
    <BusyButton variant="contained" isBusy={isLoading} onClick={() => void connect()}>
      Connect
    </BusyButton>
  );
  return (
    <DisplayFrame sideAction={hasDropped && <DisconnectButton />} mainAction={canUsePlugin && connectButton}>
      <ErrorNotice error={error ?? (account?.failure && { message: account.failure })} />
      {hasDropped ? (
        <Alert severity="info" role="status">
          {account.drop_reason} Your searches and requests are waiting, and go on once you link it again.
        </Alert>
      ) : (
        <Typography>
          Link your own LinkedIn account to search, send connection requests and collect applicants.
        </Typography>
      )}
      {canUsePlugin ? (
        <PluginSteps offersDownload={hasLinking} />
      ) : (
        <Typography variant="body2">
          The browser plugin is not offered, because this server is not reached over HTTPS.
        </Typography>
      )}
      {hasLinking && <Divider />}
      {hasLinking && <HostedSignInOffer />}
      <AutomationWarning />
    </DisplayFrame>
  );
}
