import { Box, Button, Checkbox, Chip, FormControlLabel, MenuItem, TextField } from '@mui/material';
import { skipToken } from '@reduxjs/toolkit/query';
import { useSessionUser } from '@sourcedesk/auth';
import { JOB_ORDER_STATUS_LABELS, type JobOverviewQuery } from '@sourcedesk/contracts';
import type { NewJobState } from '@sourcedesk/people-ui';
import {
  EmptyState,
  ErrorNotice,
  isMissing,
  ListTable,
  MissingRecord,
  Page,
  Pager,
  useDebounced,
  usePageNumber,
} from '@sourcedesk/ui';
import { Briefcase, Building2, Plus, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { useHiringGetClientQuery } from '../clients/clients-api';
import { SearchBox, TYPING_MS } from '../forms/search-box';
import { useFilters } from '../forms/use-filters';
import { JobFromAdvertDialog } from './job-from-advert-dialog';
import { JOB_COLUMNS } from './job-columns';
import { useHiringListJobOverviewQuery } from './jobs-api';
import { NewJobDialog } from './new-job-dialog';

const PAGE_SIZE = 25;
const STATUSES = { '': 'All', stale: 'Needs attention', ...JOB_ORDER_STATUS_LABELS };

export default function JobsPage(): ReactNode {
  const [filters, setFilter] = useFilters<'q' | 'status' | 'mine' | 'client'>();
  const { page, setPage } = usePageNumber();
  const userId = useSessionUser()?.id;
  const query = {
    q: useDebounced(filters.q, TYPING_MS),
    status: Object.keys(STATUSES).find(
      (each) => each && each === filters.status,
    ) as JobOverviewQuery['status'],
    ownerId: filters.mine ? userId : undefined,
    clientId: Number(filters.client) || undefined,
  };
  const { data, currentData, error, refetch } = useHiringListJobOverviewQuery({
    ...query,
    page,
    limit: PAGE_SIZE,
  });
  const { currentData: client, error: clientError } = useHiringGetClientQuery(query.clientId ?? skipToken);
  const [params] = useSearchParams();
  const isLinkedToNew = params.has('new');
  const [isAdding, setIsAdding] = useState(isLinkedToNew);
  const navigate = useNavigate();
  const advert = (useLocation().state as NewJobState | null)?.advert;
  const shown = error ? currentData : data;

  if (isMissing(clientError)) {
    return (
      <Page title="Jobs" back={{ to: '/jobs', label: 'All jobs' }}>
        <MissingRecord
          noun="client"
          hint="It may have been deleted, or joined with another."
          back={{ to: '/clients', label: 'Clients' }}
        />
      </Page>
    );
  }

  function stopAdding(): void {
    setIsAdding(false);
    if (isLinkedToNew) void navigate('/jobs', { replace: true });
  }

  const newJob = (
    <Button variant="contained" startIcon={<Plus />} onClick={() => setIsAdding(true)}>
      New job
    </Button>
  );
  const toolbar = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <SearchBox placeholder="Search title, client or location..." />
      <TextField
        select
        label="Status"
        value={query.status ?? ''}
        onChange={(event) => setFilter('status', event.target.value)}
        slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
        sx={{ width: 180 }}
      >
        {Object.entries(STATUSES).map(([value, label]) => (
          <MenuItem key={value} value={value}>
            {label}
          </MenuItem>
        ))}
      </TextField>
      <FormControlLabel
        label="Only mine"
        control={<Checkbox />}
        checked={Boolean(filters.mine)}
        onChange={(_event, isOn) => setFilter('mine', isOn ? '1' : '')}
        sx={{ m: 0 }}
      />
      {query.clientId && (
        <Chip
          label={`Client: ${client?.name ?? '...'}`}
          onClick={() => setFilter('client', '')}
          onDelete={() => setFilter('client', '')}
        />
      )}
    </Box>
  );
  const empty = Object.values(query).some(Boolean) ? (
    <EmptyState icon={SearchX} title="No job matches">
      <Button variant="outlined" component={Link} to="/jobs">
        Show all jobs
      </Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={Briefcase}
      title="No jobs yet"
      hint="Choose New job and paste an advert. A job needs only a title and a client."
    />
  );

  return (
    <Page
      title="Jobs"
      description="Every client's request, and how far it has come."
      actions={
        <>
          <Button component={Link} to="/clients" startIcon={<Building2 />}>
            Clients
          </Button>
          {newJob}
        </>
      }
    >
      <ErrorNotice error={error} onRetry={refetch} />
      <ListTable
        label="Jobs"
        toolbar={toolbar}
        columns={JOB_COLUMNS}
        rows={shown?.jobOrders ?? []}
        isLoading={!shown && !error}
        empty={currentData && empty}
        footer={
          Boolean(shown?.total) && (
            <Pager
              page={page}
              pageSize={PAGE_SIZE}
              total={shown?.total}
              isStale={!currentData}
              onChange={setPage}
            />
          )
        }
      />
      {advert && <JobFromAdvertDialog advert={advert} />}
      {isAdding && (
        <NewJobDialog
          client={client?.name}
          // Back must not offer to add the job a second time.
          onCreated={(id) => void navigate(`/jobs/${id}?tab=suggestions`, { replace: isLinkedToNew })}
          onClose={stopAdding}
        />
      )}
    </Page>
  );
}
