import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { BRAND } from './theme';

/** A person inside a magnifier, then the name in the current text colour. */
export function Logo({ size = 26 }: { size?: number }): ReactNode {
  return (
    <Box component="span" sx={{ display: 'inline-flex', alignItems: 'center', gap: 1 }}>
      <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden>
        <rect width="32" height="32" rx="8" fill={BRAND.amber} />
        <g fill="none" stroke={BRAND.ink} strokeWidth="2.4" strokeLinecap="round">
          <circle cx="14.5" cy="14.5" r="8.3" />
          <path d="m21 21 5 5M9.6 20.6c1.6-3.8 8.2-3.8 9.8 0" />
        </g>
        <circle cx="14.5" cy="12.6" r="2.7" fill={BRAND.ink} />
      </svg>
      <Box component="span" sx={{ fontSize: size * 0.68, fontWeight: 700, letterSpacing: '-0.025em' }}>
        Sourcedesk
      </Box>
    </Box>
  );
}
