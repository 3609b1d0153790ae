import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface TableHeadingProps {
  title: string;
  note?: string | null;
  children: ReactNode;
}

export function TableHeading({ title, note, children }: TableHeadingProps): ReactNode {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <Typography variant="h2">{title}</Typography>
      <Typography
        variant="body2"
        sx={{ flex: '1 1 180px', color: 'text.secondary', overflowWrap: 'anywhere' }}
      >
        {note}
      </Typography>
      {children}
    </Box>
  );
}
