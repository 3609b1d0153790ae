import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';

interface FailureNoticeProps {
  message: string;
  onRetry: () => void;
  /** Given when an image model may be at fault. A template never takes its place unasked. */
  onUseTemplate?: () => void;
}

export function FailureNotice({ message, onRetry, onUseTemplate }: FailureNoticeProps): ReactNode {
  return (
    <Alert severity="error">
      {message}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1, p: 0.5 }}>
        <Button size="small" variant="outlined" color="inherit" onClick={onRetry}>
          Retry
        </Button>
        {onUseTemplate && (
          <Button size="small" color="inherit" onClick={onUseTemplate}>
            Use a Template Instead
          </Button>
        )}
      </Box>
    </Alert>
  );
}
