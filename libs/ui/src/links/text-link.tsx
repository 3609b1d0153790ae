import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

/** A link to another screen from within a sentence. It is underlined, since colour alone does not mark it. */
export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link component={RouterLink} to={to} underline="always">
      {children}
    </Link>
  );
}
