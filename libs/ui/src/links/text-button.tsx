import { Link } from '@mui/material';
import type { ReactNode } from 'react';

/** An action within a sentence. It looks like a `TextLink`. */
export function TextButton({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <Link
      component="button"
      type="button"
      underline="always"
      onClick={onClick}
      sx={{ font: 'inherit', verticalAlign: 'baseline' }}
    >
      {children}
    </Link>
  );
}
