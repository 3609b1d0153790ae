import { Alert, Chip, Link, Typography } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import type { LinkedInAccountDetails } from '@sourcedesk/contracts';
import { DetailList, formatDateTime } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { AutomationWarning } from './automation-warning';
import { DisconnectButton } from './disconnect-button';
import { DisplayFrame } from './display-frame';

interface ConnectedDisplayProps {
  account: LinkedInAccountDetails;
  onRelink: () => void;
}

const enabledText = (isEnabled: boolean): string => (isEnabled ? 'Enabled' : 'Disabled');

export function ConnectedDisplay({ account, onRelink }: ConnectedDisplayProps): ReactNode {
  const hasLinking = useFeatures().includes('linkedin-linking');
  const { pause, failure } = account;
  return (
    <DisplayFrame sideAction={<DisconnectButton />}>
      {failure && <Alert severity="error">{failure}</Alert>}
      {pause && (
        <Alert severity="info" role="status">
          Paused until {formatDateTime(pause.until)}. {pause.reason}
        </Alert>
      )}
      <DetailList
        details={[
          {
            label: 'Status',
            value: <Chip size="small" variant="outlined" color="success" label="Connected" />,
          },
          { label: 'Account', value: account.name },
          { label: 'Sales Navigator', value: enabledText(account.has_salesnavigator) },
          { label: 'Recruiter', value: enabledText(account.has_recruiter) },
        ]}
      />
      <AutomationWarning />
      {hasLinking && (
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          Disconnecting cancels the searches and requests that are still waiting. To pick up a new seat and
          keep them,{' '}
          <Link
            component="button"
            underline="always"
            onClick={onRelink}
            sx={{ font: 'inherit', verticalAlign: 'baseline' }}
          >
            link again
          </Link>
          .
        </Typography>
      )}
    </DisplayFrame>
  );
}
