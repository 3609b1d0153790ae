import { Alert, Box, Chip, Paper, Typography } from '@mui/material';
import type { ConnectionTest } from '@sourcedesk/contracts';
import { ErrorNotice, Hint, TintedChip } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

const TONES = {
  'Not set up': 'neutral',
  'Not tested': 'neutral',
  'Set up': 'success',
  Working: 'success',
  'Cap reached': 'warning',
  Failing: 'error',
} as const;
export type ServiceState = keyof typeof TONES;

interface ServiceCardProps {
  name: string;
  description: ReactNode;
  state: ServiceState;
  isExperimental?: boolean;
  test: { data?: ConnectionTest; error?: unknown };
  actions: ReactNode;
  children?: ReactNode;
}

export function ServiceCard({
  name,
  description,
  state,
  isExperimental,
  test,
  actions,
  children,
}: ServiceCardProps): ReactNode {
  return (
    <Paper
      component="article"
      aria-label={name}
      variant="outlined"
      sx={{ display: 'flex', flexDirection: 'column', gap: 1.25, p: 2, overflowWrap: 'anywhere' }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography variant="h3">{name}</Typography>
        {isExperimental && <Chip label="Experimental" variant="outlined" />}
        <Box sx={{ ml: 'auto' }}>
          <TintedChip label={state} tone={TONES[state]} />
        </Box>
      </Box>
      <Hint>{description}</Hint>
      {children}
      {test.data && <Alert severity={test.data.ok ? 'success' : 'error'}>{test.data.message}</Alert>}
      <ErrorNotice error={test.error} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 'auto' }}>{actions}</Box>
    </Paper>
  );
}
