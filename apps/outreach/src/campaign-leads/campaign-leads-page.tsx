import { Button } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import type { CampaignLead } from '@sourcedesk/contracts';
import {
  CampaignNotice,
  EmptyState,
  ErrorNotice,
  isAtWork,
  leadColumns,
  ListTable,
  Page,
  Pager,
  usePageNumber,
  useRefetchWhile,
} from '@sourcedesk/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { WHILE_WAITING } from '../campaign-list/campaign-list-api';
import { useDatasetDownload } from '../campaign-list/use-dataset-download';
import { useOutreachListLeadsQuery } from './campaign-leads-api';
import { InviteToolbar } from './invite-toolbar';
import { LeadProfileDialog } from './lead-profile-dialog';
import { selectColumn } from './lead-selection';

export default function CampaignLeadsPage(): ReactNode {
  const { id = '' } = useParams();
  return <CampaignLeads key={id} id={id} />;
}

function CampaignLeads({ id }: { id: string }): ReactNode {
  const { page, setPage } = usePageNumber();
  const query = useOutreachListLeadsQuery({ id, page }, WHILE_WAITING);
  const [opened, setOpened] = useState<CampaignLead | null>(null);
  const [selected, setSelected] = useState<CampaignLead[]>([]);
  const downloadOf = useDatasetDownload();

  // `data` outlives a failed call, so the earlier page stays on screen.
  const { leads = [], total, search } = query.data ?? {};
  useRefetchWhile(isAtWork(search), query);

  const download = search && downloadOf(search);
  const canInvite = useFeatures().includes('invitations') && leads.length > 0;
  const selection = { selected, onChange: setSelected };
  return (
    <Page
      title={search?.name ?? 'Campaign Leads'}
      description={search?.criteriaSummary}
      back={{ to: '/campaigns', label: 'Campaigns' }}
      actions={
        download && (
          <Button variant="contained" startIcon={<Download />} onClick={download}>
            Download Results
          </Button>
        )
      }
    >
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      <CampaignNotice campaign={search} />
      <ListTable
        label="Campaign Leads"
        columns={[
          ...(canInvite ? [selectColumn(leads, selection)] : []),
          ...leadColumns<CampaignLead>(setOpened),
        ]}
        rows={leads}
        isLoading={(query.isFetching && !query.currentData) || (search?.status === 'processing' && !total)}
        toolbar={canInvite && <InviteToolbar {...selection} />}
        empty={
          <EmptyState
            title="No leads found"
            hint={search?.status === 'completed' && 'Try fewer keywords or a wider area.'}
          />
        }
        footer={<Pager page={page} total={total} onChange={setPage} />}
      />
      {opened && <LeadProfileDialog lead={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
