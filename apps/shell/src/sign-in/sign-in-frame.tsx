import { Box, Stack, Typography } from '@mui/material';
import { BRAND, Hint, Logo } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { PageTitle } from '../app/page-title';

const RINGS = `repeating-radial-gradient(circle at 85% 88%, transparent 0 71px, rgb(242 181 68 / 13%) 72px 73px)`;

interface SignInFrameProps {
  title: string;
  /** The browser tab's, where the heading does not name the page. */
  tabTitle?: string;
  description: string;
  children: ReactNode;
}

export function SignInFrame({ title, tabTitle = title, description, children }: SignInFrameProps): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        flex: 1,
        gridTemplate: { xs: 'auto 1fr / 1fr', md: '1fr / 5fr 6fr' },
      }}
    >
      <PageTitle title={tabTitle} />
      <Box
        component="header"
        sx={{ bgcolor: BRAND.ink, backgroundImage: RINGS, color: BRAND.onInk, p: { xs: 2.5, md: 6 } }}
      >
        <Logo size={32} />
        <Typography
          sx={{
            display: { xs: 'none', md: 'block' },
            mt: '20vh',
            maxWidth: 420,
            fontSize: 38,
            fontWeight: 600,
            lineHeight: 1.15,
            letterSpacing: '-0.025em',
          }}
        >
          Every candidate your company has met,{' '}
          <Box component="span" sx={{ color: BRAND.amber }}>
            one search away.
          </Box>
        </Typography>
      </Box>
      <Box
        component="main"
        sx={{ display: 'flex', justifyContent: 'center', alignItems: { md: 'center' }, p: 3 }}
      >
        <Stack spacing={2.5} sx={{ width: 1, maxWidth: 360 }}>
          <div>
            <Typography variant="h1">{title}</Typography>
            <Hint sx={{ mt: 0.5 }}>{description}</Hint>
          </div>
          {children}
        </Stack>
      </Box>
    </Box>
  );
}
