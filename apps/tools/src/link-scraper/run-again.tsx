import { Stack } from '@mui/material';
import { BusyButton, Hint, Section } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useToolsGetIndeedSourceQuery, useToolsScrapeLinkMutation } from './link-scraper-api';
import { ScrapeFailure, ScrapeProgress } from './scrape-progress';

/** The only way from the result page to a paid run. The pool answers afresh on every load, so it needs none. */
export function RunAgain({ url, hasResult }: { url: string; hasResult: boolean }): ReactNode {
  const { currentData: source } = useToolsGetIndeedSourceQuery();
  const [scrape, { isLoading, error }] = useToolsScrapeLinkMutation();
  if (hasResult && source?.kind !== 'actor') return null;

  return (
    <Section title={hasResult ? 'Need newer results?' : 'You have not run this link in the last 24 hours'}>
      <Stack spacing={1.5}>
        {source && (
          <Hint>
            {source.label} will answer. {source.cost}
          </Hint>
        )}
        <ScrapeFailure error={error} />
        {isLoading && <ScrapeProgress />}
        <div>
          <BusyButton
            variant={hasResult ? 'outlined' : 'contained'}
            isBusy={isLoading}
            onClick={() => void scrape({ url, mode: hasResult ? 'fresh' : undefined })}
          >
            {hasResult ? 'Run Again' : 'Run Search'}
          </BusyButton>
        </div>
      </Stack>
    </Section>
  );
}
