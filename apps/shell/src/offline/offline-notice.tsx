import { Alert } from '@mui/material';
import { useIsOffline } from '@sourcedesk/api-client';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';

export function OfflineNotice(): ReactNode {
  if (!useIsOffline()) return null;
  return (
    <Alert
      severity="warning"
      role="status"
      icon={<WifiOff />}
      square
      sx={{ justifyContent: 'center', alignItems: 'center', py: 0, borderRadius: 0 }}
    >
      You are offline, or the server cannot be reached. Pages still open, but nothing can be loaded or sent.
    </Alert>
  );
}
