import { Alert } from '@mui/material';
import type { ReactNode } from 'react';

export function AutomationWarning(): ReactNode {
  return (
    <Alert severity="warning" role="note">
      LinkedIn may restrict or close accounts that use automation. Sourcedesk keeps to daily limits, but it
      cannot remove that risk.
    </Alert>
  );
}
