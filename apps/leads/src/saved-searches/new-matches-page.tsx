import { Button } from '@mui/material';
import { ActionsJob } from '@sourcedesk/people-ui';
import { ErrorNotice, isMissing, joinWithDots, Loading, MissingRecord, Page, TextLink } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { AlertSelect } from './alert-select';
import { describeFilters, filtersOf, pathInPool, sharingOf } from './describe-search';
import { NewMatches } from './new-matches';
import { useLeadsGetSavedSearchQuery } from './saved-searches-api';
import { SearchMenu } from './search-menu';

const BACK = { to: '/saved-searches', label: 'Saved Searches' };

export default function NewMatchesPage(): ReactNode {
  const { currentData: search, error, refetch } = useLeadsGetSavedSearchQuery(Number(useParams().id));
  const navigate = useNavigate();
  if (isMissing(error))
    return (
      <Page title="Saved Search" back={BACK}>
        <MissingRecord
          noun="saved search"
          hint="It may have been deleted, or may no longer be shared."
          back={BACK}
        />
      </Page>
    );
  if (!search)
    return (
      <Page title="Saved Search" back={BACK}>
        {error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );

  const { name, jobOrderId, jobTitle } = search;
  return (
    <Page
      title={name}
      description={
        <>
          {joinWithDots(describeFilters(filtersOf(search)), sharingOf(search))}
          {jobOrderId && (
            <>
              {' · For '}
              <TextLink to={`/jobs/${jobOrderId}`}>{jobTitle}</TextLink>
            </>
          )}
        </>
      }
      back={BACK}
      actions={
        <>
          <AlertSelect search={search} />
          <Button variant="outlined" component={Link} to={pathInPool(search)}>
            All matches
          </Button>
          <SearchMenu search={search} onDeleted={() => navigate(BACK.to)} />
        </>
      }
    >
      <ActionsJob value={jobOrderId ?? undefined}>
        <NewMatches key={search.id} search={search} />
      </ActionsJob>
    </Page>
  );
}
