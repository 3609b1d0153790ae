import { CircularProgress } from '@mui/material';
import type { ReactNode } from 'react';
import { TintedChip, type Tone } from './tinted-chip';

const TONES: Partial<Record<string, Tone>> = {
  completed: 'success',
  failed: 'error',
  queued: 'neutral',
  cancelled: 'neutral',
};

/** Any status that is not listed counts as in progress. */
export function StatusChip({ status }: { status: string }): ReactNode {
  const tone = TONES[status];
  const spinner = <CircularProgress size={10} color="inherit" aria-hidden />;
  return <TintedChip label={status} tone={tone ?? 'warning'} icon={tone ? undefined : spinner} />;
}
