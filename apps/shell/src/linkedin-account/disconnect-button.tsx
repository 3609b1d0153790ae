import { BusyButton, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useShellDisconnectMutation } from './account-api';

export function DisconnectButton(): ReactNode {
  const [disconnect, { isLoading }] = useShellDisconnectMutation();
  const toasts = useToasts();
  return (
    <BusyButton
      variant="outlined"
      color="error"
      isBusy={isLoading}
      onClick={() => toasts.outcomeOf(disconnect().unwrap(), 'Account disconnected')}
    >
      Disconnect
    </BusyButton>
  );
}
