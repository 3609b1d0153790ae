import { Box, Link, Stack, Typography } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

interface PageProps {
  title: ReactNode;
  description?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** For a page that is one form. */
  narrow?: boolean;
  children: ReactNode;
}

/** The frame of every screen, which is what makes the remotes look like one product. */
export function Page({ title, description, back, actions, narrow, children }: PageProps): ReactNode {
  return (
    <Stack spacing={2} sx={{ maxWidth: narrow ? 720 : 1280, mx: 'auto', px: { xs: 1.5, sm: 3 }, py: 3 }}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'flex-end',
          justifyContent: 'space-between',
          gap: 1.5,
        }}
      >
        <Box sx={{ flex: '1 1 280px', minWidth: 0, overflowWrap: 'anywhere' }}>
          {back && (
            <Link
              component={RouterLink}
              to={back.to}
              variant="body2"
              sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.5, mb: 0.75 }}
            >
              <ArrowLeft /> {back.label}
            </Link>
          )}
          <Typography variant="h1">{title}</Typography>
          {description && (
            <Typography component="div" variant="body2" sx={{ color: 'text.secondary', mt: 0.5 }}>
              {description}
            </Typography>
          )}
        </Box>
        {actions && <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>{actions}</Box>}
      </Box>
      {children}
    </Stack>
  );
}
