import { Button } from '@mui/material';
import { countOf, isRunning, type JobBoard } from '@sourcedesk/contracts';
import {
  EmptyState,
  ErrorNotice,
  ListFilter,
  ListTable,
  Page,
  Pager,
  useDebounced,
  useLoadedPage,
  usePageNumber,
  useRefetchWhile,
} from '@sourcedesk/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { createPathOf, listTitleOf } from '../boards/board-pages';
import { useJobBoardsListCampaignsQuery } from '../campaigns-api';
import { campaignColumns } from './campaign-columns';

export default function CampaignListPage({ board }: { board: JobBoard }): ReactNode {
  const { page, setPage } = usePageNumber();
  // Clicking through pages fetches only the last.
  const pageToFetch = useDebounced(page, 300);
  const query = useJobBoardsListCampaignsQuery({ board, page: pageToFetch });
  const campaigns = query.currentData?.searches;
  const total = query.data?.total;
  const list = useLoadedPage(campaigns, { filterOn: ['name', 'id', 'status'] });
  useRefetchWhile(campaigns?.some(({ status }) => isRunning(status)) ?? false, query);

  const emptyHint = campaigns?.length
    ? 'The filter looks only at this page.'
    : 'Create a search to find candidates.';
  return (
    <Page
      title={listTitleOf(board)}
      description={total === undefined ? '\u00a0' : countOf(total, 'campaign')}
      actions={
        <Button variant="contained" startIcon={<Plus />} component={Link} to={createPathOf(board)}>
          Create New Search
        </Button>
      }
    >
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      <ListTable
        label={listTitleOf(board)}
        columns={campaignColumns(board)}
        rows={list.rows}
        sort={list.sort}
        onSort={list.toggleSort}
        isLoading={page !== pageToFetch || (query.isFetching && !campaigns)}
        toolbar={
          <ListFilter placeholder="Search campaigns..." value={list.filter} onChange={list.setFilter} />
        }
        empty={<EmptyState title="No campaigns found" hint={!query.error && emptyHint} />}
        footer={<Pager page={page} total={total} onChange={setPage} />}
      />
    </Page>
  );
}
