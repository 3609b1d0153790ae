import { Alert, Box } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { DEFAULT_SCRAPE_PLACE } from '@sourcedesk/contracts';
import { ErrorNotice, Page, useFormWithDraft } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { BehindTheScenes, useLogLines } from './behind-the-scenes';
import { useToolsGetScraperSetupQuery } from './profile-scraper-api';
import { ProfileTable } from './profile-table';
import { NoServiceNotice } from './search-by-hand';
import { SearchCard } from './search-card';
import { BLANK_SEARCH, toRequest } from './search-values';
import { useScrape } from './use-scrape';

export default function ProfileScraperPage(): ReactNode {
  const hasExtras = useFeatures().includes('scraper-extras');
  const { data: setup, error, refetch } = useToolsGetScraperSetupQuery(undefined, { skip: !hasExtras });
  const form = useFormWithDraft('profile-scraper', BLANK_SEARCH);
  const [lines, log] = useLogLines();
  const { run, start, clear, noteSaved } = useScrape(log);

  return (
    <Page
      title="LinkedIn Profile Scraper"
      description="This tool only collects publicly visible information from web search results."
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {setup?.services.length === 0 && <NoServiceNotice control={form.control} />}
      <Box sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr', md: '1fr 1fr' }, gap: 2 }}>
        <SearchCard
          form={form}
          services={setup?.services ?? []}
          isRunning={Boolean(run?.isRunning)}
          onStart={(values) => start(toRequest(values, hasExtras))}
          onClear={clear}
        />
        <BehindTheScenes lines={lines} />
      </Box>
      {run && <ErrorNotice error={run.error} onRetry={() => start(run.request)} />}
      {run?.report?.failure && (
        <Alert severity="warning">
          The search ended early, so there may be more profiles. {run.report.failure}
        </Alert>
      )}
      <ProfileTable
        run={run}
        defaultPlace={setup?.defaultPlace ?? DEFAULT_SCRAPE_PLACE}
        log={log}
        onSaved={noteSaved}
      />
    </Page>
  );
}
