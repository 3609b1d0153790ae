import { Chip, type ChipProps } from '@mui/material';
import type { ReactNode } from 'react';

export type Tone = 'success' | 'warning' | 'error' | 'info' | 'neutral';

/** The state of something, as a word on a tint of its colour. The word gets a capital. */
export function TintedChip({ tone, ...chip }: Pick<ChipProps, 'label' | 'icon'> & { tone: Tone }): ReactNode {
  return (
    <Chip
      {...chip}
      sx={{
        color: tone === 'neutral' ? 'text.secondary' : `${tone}.main`,
        bgcolor: 'color-mix(in srgb, currentColor 12%, transparent)',
        '& .MuiChip-label::first-letter': { textTransform: 'uppercase' },
        '& .MuiChip-icon': { ml: 1, color: 'inherit' },
      }}
    />
  );
}
