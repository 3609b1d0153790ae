import { Box, Button, MenuItem, TextField } from '@mui/material';
import { useServiceUrl } from '@sourcedesk/api-client';
import { FILE_LINK_REFRESH_MS, type BatchPerson } from '@sourcedesk/contracts';
import {
  BadgeSlot,
  PersonPanel,
  previewColumn,
  selectColumn,
  SelectionBar,
  useSelection,
  type RowPerson,
} from '@sourcedesk/people-ui';
import {
  EmptyState,
  ErrorNotice,
  isMissing,
  ListTable,
  MissingRecord,
  Page,
  Pager,
  usePageNumber,
  useRefetchWhile,
  type Column,
} from '@sourcedesk/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { StopOrResume } from './batch-actions';
import { PersonCell, ResultCell } from './batch-person-cells';
import { BatchProgress, isAtWork } from './batch-progress';
import { useLeadsListBatchPeopleQuery } from './bulk-leads-api';

const BACK = { to: '/bulk-leads', label: 'Bulk Lead Batches' };
const PEOPLE_PER_PAGE = 25;

const OUTCOMES = {
  all: 'Everyone',
  found: 'Found',
  suggested: 'Possible match',
  'not-found': 'Not found',
  unanswered: 'Unanswered',
};

const COLUMNS: Column<BatchPerson>[] = [
  { header: 'Name', width: '40%', cell: (person) => <PersonCell person={person} /> },
  { header: 'Result', showFrom: 'sm', cell: (person) => <ResultCell person={person} /> },
];

const personOf = ({ personId, name }: BatchPerson): RowPerson => ({ id: personId, name });

export default function BatchPage(): ReactNode {
  const id = encodeURIComponent(useParams().id ?? '');
  const asked = useSearchParams()[0].get('outcome');
  // The server would refuse an unknown one, which would read as a missing batch.
  const outcome = Object.keys(OUTCOMES).find((each) => each === asked && each !== 'all');
  const { page, setPage } = usePageNumber();
  const query = useLeadsListBatchPeopleQuery(
    { id, outcome, page, limit: PEOPLE_PER_PAGE },
    { pollingInterval: FILE_LINK_REFRESH_MS },
  );
  const { batch, total } = query.data ?? {};
  const people = query.currentData?.people ?? [];
  useRefetchWhile(isAtWork(batch), query);
  const selection = useSelection(`batch:${id}`);
  const everyone = { total, request: { url: `/api/bulk-leads/${id}/person-ids`, params: { outcome } } };
  const urlOf = useServiceUrl();

  if (isMissing(query.error)) {
    return (
      <Page title="Batch" back={BACK}>
        <MissingRecord noun="batch" back={BACK} />
      </Page>
    );
  }
  return (
    <Page
      title={batch?.name ?? 'Batch'}
      back={BACK}
      actions={
        <>
          {batch && <StopOrResume batch={batch} />}
          {batch?.processed_file_url && (
            <Button
              variant="contained"
              startIcon={<Download />}
              href={urlOf(batch.processed_file_url)}
              download
            >
              Download Results
            </Button>
          )}
        </>
      }
    >
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      {batch && <BatchProgress batch={batch} />}
      {(batch ?? !query.error) && (
        <BadgeSlot personIds={people.flatMap(({ personId }) => personId ?? [])}>
          <PersonPanel
            personIds={
              (query.currentData ?? query.error) ? people.map(({ personId }) => personId) : undefined
            }
            paging={{ page, setPage, pageSize: PEOPLE_PER_PAGE, total }}
            selection={selection}
          >
            <ListTable
              label="People"
              columns={[
                ...selectColumn(selection, people, personOf),
                ...COLUMNS,
                ...previewColumn(people, personOf),
              ]}
              rows={people}
              isLoading={query.isFetching && !query.currentData}
              toolbar={batch?.kind !== 'verify-emails' && <OutcomeFilter outcome={outcome} />}
              selectionBar={<SelectionBar selection={selection} everyone={everyone} />}
              empty={
                <EmptyState
                  title="Nobody to show"
                  hint={outcome && 'Nobody in this batch had that outcome.'}
                />
              }
              footer={<Pager page={page} total={total} pageSize={PEOPLE_PER_PAGE} onChange={setPage} />}
            />
          </PersonPanel>
        </BadgeSlot>
      )}
    </Page>
  );
}

function OutcomeFilter({ outcome = 'all' }: { outcome?: string }): ReactNode {
  const [, setParams] = useSearchParams();
  return (
    <Box sx={{ maxWidth: 220 }}>
      <TextField
        select
        fullWidth
        label="Outcome"
        value={outcome}
        onChange={({ target: { value } }) => setParams(value === 'all' ? {} : { outcome: value })}
      >
        {Object.entries(OUTCOMES).map(([value, label]) => (
          <MenuItem key={value} value={value}>
            {label}
          </MenuItem>
        ))}
      </TextField>
    </Box>
  );
}
