import { Button } from '@mui/material';
import { PAGE_SIZE, type Campaign } from '@sourcedesk/contracts';
import {
  EmptyState,
  ErrorNotice,
  isMissing,
  ListTable,
  Pager,
  useRefetchWhile,
  type Column,
  type PageNumber,
} from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { selectColumn } from '../selection/select-column';
import { SelectionBar } from '../selection/selection-bar';
import { useSelection } from '../selection/use-selection';
import { PersonPanel } from '../panel/person-panel';
import { ActionsJob } from '../slots/people-actions';
import { BadgeSlot } from '../slots/person-badges';
import { useForJob } from '../slots/use-for-job';
import { CampaignNotice, isAtWork } from './campaign-progress';

interface LeadTableProps<Lead> {
  label: string;
  columns: Column<Lead>[];
  leads: Lead[];
  campaignId: number | string;
  emptyTitle: string;
  /** Offered when a campaign has ended with nobody. */
  newSearchPath: string;
  paging: PageNumber;
  /** The remote's own query for `paging.page`. */
  query: Parameters<typeof useRefetchWhile>[1] & {
    data?: { search?: Campaign; total: number };
    currentData?: unknown;
  };
}

/** One campaign's people, under where they came from. It fills by itself while the campaign runs. */
export function LeadTable<Lead extends { id: number; name?: string | null }>(
  props: LeadTableProps<Lead>,
): ReactNode {
  const { campaignId, columns, leads, emptyTitle, newSearchPath, paging, query, ...table } = props;
  const { search: campaign, total } = query.data ?? {};
  const forJob = useForJob();
  const isFilling = isAtWork(campaign);
  useRefetchWhile(isFilling, query);
  const selection = useSelection(`campaign:${campaignId}`, query.requestId);
  const everyone = { total, request: { url: `/api/campaigns/${encodeURIComponent(campaignId)}/person-ids` } };

  const empty = (
    <EmptyState
      title={emptyTitle}
      hint={campaign?.status === 'completed' && 'Try fewer keywords or a wider area.'}
    >
      {!query.error && !campaign?.resumesAt && (
        <Button variant="outlined" component={Link} to={newSearchPath + forJob.query}>
          Start a new search
        </Button>
      )}
    </EmptyState>
  );
  return (
    <BadgeSlot personIds={leads.map(({ id }) => id)}>
      <ErrorNotice error={query.error} onRetry={isMissing(query.error) ? undefined : query.refetch} />
      <CampaignNotice campaign={campaign} />
      <ActionsJob value={forJob.jobOrderId}>
        <PersonPanel
          personIds={query.currentData ? leads.map(({ id }) => id) : query.error ? [] : undefined}
          paging={{ ...paging, pageSize: PAGE_SIZE, total }}
          search={campaign?.searchedFor}
          selection={selection}
        >
          <ListTable
            {...table}
            columns={[...selectColumn(selection, leads, ({ id, name }) => ({ id, name })), ...columns]}
            rows={leads}
            selectionBar={<SelectionBar selection={selection} everyone={everyone} />}
            isLoading={(query.isFetching && !query.currentData) || (isFilling && !total)}
            empty={empty}
            footer={<Pager isAlwaysShown page={paging.page} total={total} onChange={paging.setPage} />}
          />
        </PersonPanel>
      </ActionsJob>
    </BadgeSlot>
  );
}
