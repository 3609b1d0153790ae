import { Box } from '@mui/material';
import type { ReactNode } from 'react';

interface TwoLinesProps {
  second?: ReactNode;
  isProblem?: boolean;
  children: ReactNode;
}

/** A row's main cell: its name, with a quieter line under it. */
export function TwoLines({ second, isProblem, children }: TwoLinesProps): ReactNode {
  return (
    <>
      <Box sx={{ fontWeight: 600 }}>{children}</Box>
      {second && (
        <Box sx={{ fontSize: '0.8125rem', color: isProblem ? 'error.main' : 'text.secondary' }}>{second}</Box>
      )}
    </>
  );
}
