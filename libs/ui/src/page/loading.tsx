import { Box, CircularProgress } from '@mui/material';
import type { ReactNode } from 'react';

export function Loading(): ReactNode {
  return (
    <Box
      role="status"
      sx={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'center',
        gap: 1.5,
        py: 8,
        color: 'text.secondary',
      }}
    >
      <CircularProgress size={18} aria-hidden />
      Loading...
    </Box>
  );
}
