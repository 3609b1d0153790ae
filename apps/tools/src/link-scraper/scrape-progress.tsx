import { Alert, LinearProgress, Stack } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import { Hint } from '@sourcedesk/ui';
import { useEffect, useState, type ReactNode } from 'react';

const TIMED_OUT = 'Request timed out. Please try again later.';

export function ScrapeProgress(): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const startedAt = Date.now();
    const timer = setInterval(() => setSeconds(Math.floor((Date.now() - startedAt) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <Stack spacing={1}>
      <LinearProgress aria-label="Processing" />
      <Hint sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
        <span role="status">Processing the link. This can take up to 10 minutes.</span>
        <span role="timer">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
        </span>
      </Hint>
    </Stack>
  );
}

export function ScrapeFailure({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  const message = errorText(error);
  return (
    <Alert severity="error">{message === TIMED_OUT ? message : `Failed to process URL: ${message}`}</Alert>
  );
}
