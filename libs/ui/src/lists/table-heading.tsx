import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Hint } from '../page/quiet-text';

interface TableHeadingProps {
  title: ReactNode;
  note?: string | null;
  children?: ReactNode;
}

/** The `toolbar` of a table that needs a name of its own. The children are its buttons. */
export function TableHeading({ title, note, children }: TableHeadingProps): ReactNode {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Typography variant="h2" sx={{ mr: 'auto' }}>
        {title}
      </Typography>
      {note && <Hint sx={{ flex: '1 1 220px' }}>{note}</Hint>}
      {children}
    </Box>
  );
}
