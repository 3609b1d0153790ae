import { Box, Button } from '@mui/material';
import { ActionsJob, useForJob } from '@sourcedesk/people-ui';
import {
  ErrorNotice,
  formatDateTime,
  isMissing,
  joinWithDots,
  Loading,
  MissingRecord,
  Page,
  useRefetchWhile,
} from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { valuesOf } from './form-values';
import { ResultList } from './result-list';
import { areaOf, isAtWork, titleOf } from './search-wording';
import { SourceStates } from './source-states';
import { useJobBoardsGetUniversalSearchQuery } from './universal-search-api';

const BACK = { to: '/universal-search', label: 'Universal Search' };

export default function ResultsPage(): ReactNode {
  const { id = '' } = useParams();
  const forJob = useForJob();
  const back = forJob.back ?? BACK;
  const query = useJobBoardsGetUniversalSearchQuery(id);
  const search = query.currentData;
  useRefetchWhile(Boolean(search && isAtWork(search)), query);

  if (isMissing(query.error)) {
    return (
      <Page title="Search results" back={back}>
        <MissingRecord noun="search" back={BACK} />
      </Page>
    );
  }
  const failure = <ErrorNotice error={query.error} onRetry={query.refetch} />;
  if (!search) {
    return (
      <Page title="Search results" back={back}>
        {query.error ? failure : <Loading />}
      </Page>
    );
  }
  return (
    <Page
      title={titleOf(search)}
      description={joinWithDots(
        areaOf(search),
        formatDateTime(search.createdAt),
        search.ownerName && `by ${search.ownerName}`,
      )}
      back={back}
      actions={
        <Button
          variant="outlined"
          component={Link}
          to={BACK.to + forJob.query}
          state={{ formValues: valuesOf(search) }}
        >
          Change search
        </Button>
      }
    >
      {failure}
      {/* The sources' texts grow as they answer, so they stand beside or below the list, never above it. */}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', md: 'minmax(0, 1fr) 300px' },
          alignItems: 'start',
          gap: 2,
        }}
      >
        <ActionsJob value={forJob.jobOrderId}>
          <ResultList key={id} search={search} requestId={query.requestId} />
        </ActionsJob>
        <SourceStates search={search} />
      </Box>
    </Page>
  );
}
