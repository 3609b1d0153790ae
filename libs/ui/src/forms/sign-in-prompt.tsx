import { Alert, Button } from '@mui/material';
import { useSessionUser, useSignInLink } from '@sourcedesk/auth';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

/** For a public page whose calls need a token. Draws nothing once the user is signed in. */
export function SignInPrompt({ children }: { children: ReactNode }): ReactNode {
  const signInLink = useSignInLink();
  if (useSessionUser()) return null;
  const signIn = (
    <Button color="inherit" size="small" component={Link} {...signInLink}>
      Sign In
    </Button>
  );
  return (
    <Alert severity="info" action={signIn}>
      {children}
    </Alert>
  );
}
