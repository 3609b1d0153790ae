import { Box, Paper } from '@mui/material';
import type { Dashboard } from '@sourcedesk/contracts';
import { Minus, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeChange, MEASURES, percentOf } from './figures';

const COLUMNS = {
  xs: 'repeat(2, minmax(0, 1fr))',
  sm: 'repeat(4, minmax(0, 1fr))',
};

export function HeadlineFigures({ dashboard: { totals, previous } }: { dashboard: Dashboard }): ReactNode {
  return (
    <Box component="dl" sx={{ display: 'grid', gap: { xs: 1, sm: 2 }, m: 0, gridTemplateColumns: COLUMNS }}>
      {MEASURES.map(({ key, label }) => {
        const [now, before] = [totals[key], previous[key]];
        const Trend = now > before ? TrendingUp : now < before ? TrendingDown : Minus;
        return (
          <Paper key={key} variant="outlined" sx={{ p: 2, '& dd': { m: 0 } }}>
            <Box component="dt" sx={{ typography: 'h3', color: 'text.secondary' }}>
              {label}
            </Box>
            <Box
              component="dd"
              sx={{ fontSize: { xs: '1.625rem', sm: '2.125rem' }, fontWeight: 650, letterSpacing: '-0.02em' }}
            >
              {now.toLocaleString()}
            </Box>
            <Box
              component="dd"
              sx={{
                display: 'flex',
                alignItems: 'center',
                gap: 0.75,
                typography: 'body2',
                color: 'text.secondary',
              }}
            >
              {/* The earlier period's invitations have had longer to be accepted, so a trend would mislead. */}
              {key === 'invitationsAccepted' ? (
                totals.invitationsSent > 0 ? (
                  `${percentOf(now, totals.invitationsSent)} of those sent`
                ) : (
                  'None sent'
                )
              ) : (
                <>
                  <Box component={Trend} sx={{ color: now > before ? 'success.main' : undefined }} />
                  {describeChange(now, before)}
                </>
              )}
            </Box>
          </Paper>
        );
      })}
    </Box>
  );
}
