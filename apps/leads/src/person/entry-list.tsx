import { Box, Stack } from '@mui/material';
import { Hint, SmallPrint } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

export interface Entry {
  main: ReactNode;
  /** Where it came from, or when. */
  detail?: ReactNode;
  action?: ReactNode;
}

export function EntryList({ entries, empty }: { entries: Entry[]; empty?: string }): ReactNode {
  if (entries.length === 0) return empty && <Hint>{empty}</Hint>;
  return (
    <Stack component="ul" spacing={1.25} sx={{ listStyle: 'none', m: 0, p: 0, typography: 'body2' }}>
      {entries.map(({ main, detail, action }, index) => (
        <Box component="li" key={index} sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}>
          <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <Box sx={{ whiteSpace: 'pre-line' }}>{main}</Box>
            {detail && <SmallPrint>{detail}</SmallPrint>}
          </Box>
          {action}
        </Box>
      ))}
    </Stack>
  );
}
