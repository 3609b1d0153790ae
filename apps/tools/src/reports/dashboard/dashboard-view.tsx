import { Box, Button, Paper, Stack, Typography } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import { countDays, countOf, type Dashboard } from '@sourcedesk/contracts';
import { EmptyState, ErrorNotice, formatDateTime, Loading, TextButton } from '@sourcedesk/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useToolsGetDashboardQuery } from '../reports-api';
import type { ReportFilters } from '../use-report-filters';
import { Breakdowns } from './breakdowns';
import { TableCard } from './cards';
import { MEASURES } from './figures';
import { HeadlineFigures } from './headline-figures';

const REFRESH_MS = 5 * 60_000;

const isBlank = ({ totals, lookups, usage }: Dashboard): boolean =>
  !Object.values(totals).some(Boolean) && lookups.length + usage.length === 0;

export function DashboardView({ filters: { query, change } }: { filters: ReportFilters }): ReactNode {
  const showsTeam = useSessionUser()?.role === 'admin' && !query.userId;
  const { data, currentData, error, fulfilledTimeStamp, refetch } = useToolsGetDashboardQuery(query, {
    pollingInterval: REFRESH_MS,
  });
  // The last figures stay, dimmed, while other filters load, so that the page does not collapse.
  const dashboard = error ? currentData : data;
  if (!dashboard) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  return (
    <Stack spacing={2} useFlexGap aria-busy={!currentData} sx={{ opacity: currentData ? 1 : 0.6 }}>
      <ErrorNotice error={error} onRetry={refetch} />
      <HeadlineFigures dashboard={dashboard} />
      {isBlank(dashboard) ? (
        <Paper variant="outlined">
          <EmptyState
            icon={ChartColumn}
            title="Nothing was recorded in this period."
            hint="Choose a longer period, or start a campaign, an import or a look-up."
          >
            <Button variant="outlined" component={Link} to="/linkedin/create">
              Start a campaign
            </Button>
            <Button variant="outlined" component={Link} to="/talent-pool/import">
              Import a file
            </Button>
          </EmptyState>
        </Paper>
      ) : (
        <Box
          sx={{
            display: 'grid',
            gap: 2,
            gridTemplateColumns: { md: '1fr 1fr' },
            '& > :last-child:nth-of-type(odd)': { gridColumn: '1 / -1' },
          }}
        >
          <Breakdowns dashboard={dashboard} />
        </Box>
      )}
      {showsTeam && !isBlank(dashboard) && (
        <TableCard
          label="By recruiter"
          header={['Recruiter', ...MEASURES.map(({ short }) => short)]}
          rows={dashboard.team.map(({ id, name, ...totals }) => [
            <TextButton key={id} onClick={() => change({ user: String(id) })}>
              {name}
            </TextButton>,
            ...MEASURES.map(({ key }) => totals[key]),
          ])}
        />
      )}
      <Typography variant="caption" sx={{ color: 'text.secondary' }}>
        Changes are against the {countOf(countDays(query.from, query.to), 'day')} before.
        {fulfilledTimeStamp && ` Updated ${formatDateTime(new Date(fulfilledTimeStamp).toISOString())}.`}
      </Typography>
    </Stack>
  );
}
