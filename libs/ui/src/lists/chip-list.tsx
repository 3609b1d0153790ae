import { Box, Chip } from '@mui/material';
import type { ReactNode } from 'react';

export function ChipList({ labels }: { labels: string[] }): ReactNode {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
      {labels.map((label) => (
        <Chip key={label} label={label} />
      ))}
    </Box>
  );
}
