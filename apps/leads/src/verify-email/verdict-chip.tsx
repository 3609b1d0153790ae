import type { AlertColor } from '@mui/material';
import type { EmailStatus } from '@sourcedesk/contracts';
import { TintedChip } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

export const SEVERITIES: Record<EmailStatus, AlertColor> = {
  valid: 'success',
  invalid: 'error',
  'catch-all': 'warning',
  risky: 'warning',
  unknown: 'info',
};

export function VerdictChip({ status }: { status: EmailStatus | 'failed' }): ReactNode {
  return <TintedChip label={status} tone={status === 'failed' ? 'neutral' : SEVERITIES[status]} />;
}
