import { Box, GlobalStyles } from '@mui/material';
import { BRAND } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

/** A line above every page, which cannot be dismissed. */
export function Banner({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      component="aside"
      aria-label="Notice"
      sx={{
        px: 2,
        py: 0.5,
        textAlign: 'center',
        typography: 'body2',
        fontWeight: 600,
        bgcolor: BRAND.amber,
        color: BRAND.ink,
      }}
    >
      {/* Toasts move down by as much as the navigation bar does. */}
      <GlobalStyles styles={{ ':root': { '--banner-height': '28px' } }} />
      {children}
    </Box>
  );
}
