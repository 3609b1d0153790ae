import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

/** The way to another sign-in page, under a page's main button. */
export function SignInLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link component={RouterLink} to={to} variant="body2" sx={{ alignSelf: 'center' }}>
      {children}
    </Link>
  );
}
