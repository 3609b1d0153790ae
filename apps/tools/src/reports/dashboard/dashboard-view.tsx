import { Box, Link, Stack, Typography } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import { countDays, countOf, type Dashboard } from '@sourcedesk/contracts';
import { EmptyState, ErrorNotice, formatDateTime, Loading } from '@sourcedesk/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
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
  const {
    currentData: dashboard,
    error,
    fulfilledTimeStamp,
    refetch,
  } = useToolsGetDashboardQuery(query, { pollingInterval: REFRESH_MS });
  if (!dashboard) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  return (
    <Stack spacing={2} useFlexGap>
      <ErrorNotice error={error} onRetry={refetch} />
      <HeadlineFigures dashboard={dashboard} />
      {isBlank(dashboard) ? (
        <EmptyState
          icon={ChartColumn}
          title="Nothing was recorded in this period."
          hint="Choose a longer period, or start a campaign, an import or a look-up."
        />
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
          {showsTeam && (
            <TableCard
              label="By recruiter"
              header={['Recruiter', ...MEASURES.map(({ short }) => short)]}
              rows={dashboard.team.map(({ id, name, ...totals }) => [
                <Link
                  key={id}
                  component="button"
                  onClick={() => change({ user: String(id) })}
                  sx={{ font: 'inherit' }}
                >
                  {name}
                </Link>,
                ...MEASURES.map(({ key }) => totals[key]),
              ])}
            />
          )}
        </Box>
      )}
      <Typography variant="caption" sx={{ color: 'text.secondary' }}>
        Changes are against the {countOf(countDays(query.from, query.to), 'day')} before.
        {fulfilledTimeStamp && ` Updated ${formatDateTime(new Date(fulfilledTimeStamp).toISOString())}.`}
      </Typography>
    </Stack>
  );
}
