import { Alert, Box, Chip, Paper, Typography } from '@mui/material';
import type { ConnectionTest } from '@sourcedesk/contracts';
import { ErrorNotice } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

const COLOURS = {
  'Not set up': 'text.secondary',
  'Not tested': 'text.secondary',
  'Set up': 'success.main',
  Working: 'success.main',
  'Cap reached': 'warning.main',
  Failing: 'error.main',
};
export type ServiceState = keyof typeof COLOURS;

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
        <Chip
          label={state}
          sx={{
            ml: 'auto',
            color: COLOURS[state],
            bgcolor: 'color-mix(in srgb, currentColor 12%, transparent)',
          }}
        />
      </Box>
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {description}
      </Typography>
      {children}
      {test.data && <Alert severity={test.data.ok ? 'success' : 'error'}>{test.data.message}</Alert>}
      <ErrorNotice error={test.error} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 'auto' }}>{actions}</Box>
    </Paper>
  );
}
