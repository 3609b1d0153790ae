import { Chip, type AlertColor } from '@mui/material';
import type { EmailStatus } from '@sourcedesk/contracts';
import type { ReactNode } from 'react';

export const SEVERITIES: Record<EmailStatus, AlertColor> = {
  valid: 'success',
  invalid: 'error',
  'catch-all': 'warning',
  risky: 'warning',
  unknown: 'info',
};

export function VerdictChip({ status }: { status: EmailStatus | 'failed' }): ReactNode {
  return (
    <Chip
      label={status}
      sx={{
        color: status === 'failed' ? 'text.secondary' : `${SEVERITIES[status]}.main`,
        bgcolor: 'color-mix(in srgb, currentColor 12%, transparent)',
        '& ::first-letter': { textTransform: 'uppercase' },
      }}
    />
  );
}
