import { Alert, Button } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import type { ReactNode } from 'react';

interface ErrorNoticeProps {
  error: unknown;
  onRetry?: () => unknown;
}

/** Names a failure. Draws nothing when there is none. */
export function ErrorNotice({ error, onRetry }: ErrorNoticeProps): ReactNode {
  if (!error) return null;
  const retry = onRetry && (
    <Button color="inherit" size="small" onClick={() => void onRetry()}>
      Retry
    </Button>
  );
  return (
    <Alert severity="error" action={retry}>
      {errorText(error)}
    </Alert>
  );
}
