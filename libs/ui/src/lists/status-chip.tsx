import { Chip, CircularProgress } from '@mui/material';
import type { ReactNode } from 'react';

const COLOURS: Partial<Record<string, string>> = {
  completed: 'success.main',
  failed: 'error.main',
  queued: 'text.secondary',
  cancelled: 'text.secondary',
};

/** Any status that is not listed counts as in progress. */
export function StatusChip({ status }: { status: string }): ReactNode {
  const colour = COLOURS[status];
  return (
    <Chip
      label={status}
      icon={colour ? undefined : <CircularProgress size={10} color="inherit" aria-hidden />}
      sx={{
        color: colour ?? 'warning.main',
        bgcolor: 'color-mix(in srgb, currentColor 12%, transparent)',
        textTransform: 'capitalize',
        '& .MuiChip-icon': { ml: 1, color: 'inherit' },
      }}
    />
  );
}
