import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { SmallPrint } from '../page/quiet-text';

interface TwoLinesProps {
  second?: ReactNode;
  isProblem?: boolean;
  /** Whose row it is, for an admin who sees everyone's. */
  ownerName?: string | null;
  children: ReactNode;
}

/** A row's main cell: its name, with a quieter line under it. */
export function TwoLines({ second, isProblem, ownerName, children }: TwoLinesProps): ReactNode {
  return (
    <>
      <Box sx={{ fontWeight: 600 }}>
        {children}
        {ownerName && (
          <Box component="span" sx={{ fontWeight: 400, color: 'text.secondary' }}>{` by ${ownerName}`}</Box>
        )}
      </Box>
      {second && <SmallPrint isProblem={isProblem}>{second}</SmallPrint>}
    </>
  );
}
