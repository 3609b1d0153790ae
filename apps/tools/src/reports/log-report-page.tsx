import { Alert, Stack, Tab, Tabs } from '@mui/material';
import { useFeatures, useReportEmbedUrl } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import { EmptyState, ErrorNotice, ExternalLink, Loading, Page } from '@sourcedesk/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useToolsGetGeneralSettingsQuery } from '../settings/settings-api';
import { ActivityLog } from './activity-log';
import { DashboardView } from './dashboard/dashboard-view';
import { EmbeddedReport } from './embedded-report';
import { FilterBar } from './filter-bar';
import { useReportFilters } from './use-report-filters';

export default function LogReportPage(): ReactNode {
  return useFeatures().includes('reports') ? <Reports /> : <ConfiguredReport />;
}

/** For a server that keeps no figures. Its config.json may name a dashboard. */
function ConfiguredReport(): ReactNode {
  const embedUrl = useReportEmbedUrl();
  return (
    <Page title="Log Report" description={embedUrl && <NewTabLink url={embedUrl} />}>
      {embedUrl ? (
        <EmbeddedReport url={embedUrl} />
      ) : (
        <EmptyState
          icon={ChartColumn}
          title="No report is set up."
          hint="This server does not offer reports. Ask your admin about it."
        />
      )}
    </Page>
  );
}

function NewTabLink({ url }: { url: string }): ReactNode {
  return <ExternalLink href={url}>Open this report in a new tab</ExternalLink>;
}

function Reports(): ReactNode {
  const isAdmin = useSessionUser()?.role === 'admin';
  const { data: settings, error, refetch } = useToolsGetGeneralSettingsQuery();
  const filters = useReportFilters();
  const { query, problem, params, change } = filters;
  const view = params.get('view') === 'log' ? 'log' : 'dashboard';
  const embedUrl = view === 'dashboard' && settings?.reportEmbedUrl;

  function content(): ReactNode {
    if (view === 'dashboard' && !settings)
      return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
    if (embedUrl) return <EmbeddedReport key={embedUrl} url={embedUrl} />;
    return (
      <>
        <FilterBar filters={filters} />
        {problem && <Alert severity="warning">{problem}</Alert>}
        {!problem &&
          (view === 'log' ? <ActivityLog filters={filters} /> : <DashboardView filters={filters} />)}
      </>
    );
  }

  const description = embedUrl ? (
    <NewTabLink url={embedUrl} />
  ) : (
    `${isAdmin ? "The team's" : 'Your'} work in Sourcedesk. Time zone: ${query.timeZone.replaceAll('_', ' ')}.`
  );
  return (
    <Page title="Log Report" description={description}>
      <Tabs
        aria-label="Report"
        value={view}
        onChange={(_event, next) => change({ view: next === 'log' ? 'log' : '' })}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        <Tab id="report-dashboard" value="dashboard" label="Dashboard" />
        <Tab id="report-log" value="log" label="Activity log" />
      </Tabs>
      <Stack role="tabpanel" aria-labelledby={`report-${view}`} spacing={2}>
        {content()}
      </Stack>
    </Page>
  );
}
