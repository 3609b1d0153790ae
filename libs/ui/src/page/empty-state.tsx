import { Box, Stack, Typography } from '@mui/material';
import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** Set when it is all that a page shows. */
  isPageTitle?: boolean;
  hint?: ReactNode;
  /** What the user can do next. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon = Inbox,
  title,
  isPageTitle,
  hint,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: isPageTitle ? 12 : 6 }}>
      <Box
        sx={{
          display: 'flex',
          p: 1.5,
          borderRadius: 1.5,
          bgcolor: 'action.hover',
          color: 'primary.main',
          fontSize: 20,
        }}
      >
        <Icon />
      </Box>
      <Typography variant="h2" component={isPageTitle ? 'h1' : 'p'}>
        {title}
      </Typography>
      {hint && (
        <Typography
          variant="body2"
          sx={{ color: 'text.secondary', maxWidth: 480, textWrap: 'balance', overflowWrap: 'anywhere' }}
        >
          {hint}
        </Typography>
      )}
      {children && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1, pt: 1 }}>
          {children}
        </Box>
      )}
    </Stack>
  );
}
