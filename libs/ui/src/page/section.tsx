import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  action?: ReactNode;
  /** For a step that replaces the control that the keyboard was on. */
  takesFocus?: boolean;
  children: ReactNode;
}

const focus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

export function Section({ title, action, takesFocus, children }: SectionProps): ReactNode {
  return (
    <Paper component="section" variant="outlined" sx={{ p: 2, minWidth: 0 }}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
          mb: 2,
        }}
      >
        <Typography
          variant="h2"
          {...(takesFocus && { tabIndex: -1, ref: focus })}
          sx={{ overflowWrap: 'anywhere', outline: 0 }}
        >
          {title}
        </Typography>
        {action}
      </Box>
      {children}
    </Paper>
  );
}
