import { Paper } from '@mui/material';
import type { ReactNode } from 'react';

/** The sheet around a form that is the main thing on its page. */
export function FormCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper variant="outlined" sx={{ p: { xs: 2, sm: 3 }, minWidth: 0 }}>
      {children}
    </Paper>
  );
}
