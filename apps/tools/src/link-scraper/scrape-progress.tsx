import { Alert, LinearProgress, Stack, Typography } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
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
      <Typography
        variant="body2"
        sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, color: 'text.secondary' }}
      >
        <span role="status">Processing the link. This can take up to 10 minutes.</span>
        <span role="timer">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
        </span>
      </Typography>
    </Stack>
  );
}

export function ScrapeFailure({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  const message = errorText(error);
  return (
    <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
      {message === TIMED_OUT ? message : `Failed to process URL: ${message}`}
    </Alert>
  );
}
