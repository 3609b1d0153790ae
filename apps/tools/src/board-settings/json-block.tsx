import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export function JsonBlock({ label, value }: { label: string; value: unknown }): ReactNode {
  return (
    <Box
      component="pre"
      role="group"
      aria-label={label}
      tabIndex={0}
      sx={{
        m: 0,
        p: 1.5,
        maxHeight: 200,
        overflow: 'auto',
        fontSize: 12,
        borderRadius: 1,
        bgcolor: 'action.hover',
      }}
    >
      {JSON.stringify(value, null, 2)}
    </Box>
  );
}
