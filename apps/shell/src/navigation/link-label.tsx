import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import type { NavigationLink } from './build-navigation';

export function LinkLabel({ link }: { link: NavigationLink }): ReactNode {
  return (
    <>
      {link.label} {link.isComingSoon && <Chip component="span" label="Coming Soon" sx={{ ml: 'auto' }} />}
    </>
  );
}
