import { Button } from '@mui/material';
import type { CampaignLead } from '@sourcedesk/contracts';
import { leadColumns, LeadTable, useForJob } from '@sourcedesk/people-ui';
import { isMissing, MissingRecord, Page, usePageNumber } from '@sourcedesk/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { WHILE_WAITING } from '../campaign-list/campaign-list-api';
import { useDatasetDownload } from '../campaign-list/use-dataset-download';
import { useOutreachListLeadsQuery } from './campaign-leads-api';
import { LeadProfileDialog } from './lead-profile-dialog';

const BACK = { to: '/campaigns', label: 'Campaigns' };

export default function CampaignLeadsPage(): ReactNode {
  const { id = '' } = useParams();
  return <CampaignLeads key={id} id={id} />;
}

function CampaignLeads({ id }: { id: string }): ReactNode {
  const paging = usePageNumber();
  const query = useOutreachListLeadsQuery({ id, page: paging.page }, WHILE_WAITING);
  const [opened, setOpened] = useState<CampaignLead | null>(null);
  const downloadOf = useDatasetDownload();
  const { back = BACK } = useForJob();

  if (isMissing(query.error) && !query.data) {
    return (
      <Page title="Campaign Leads" back={BACK}>
        <MissingRecord noun="campaign" back={BACK} />
      </Page>
    );
  }
  // `data` outlives a failed call, so the earlier page stays on screen.
  const { leads = [], search } = query.data ?? {};
  const download = search && downloadOf(search);
  return (
    <Page
      title={search?.name ?? 'Campaign Leads'}
      description={search?.criteriaSummary}
      back={back}
      actions={
        download && (
          <Button variant="contained" startIcon={<Download />} onClick={download}>
            Download Results
          </Button>
        )
      }
    >
      <LeadTable
        label="Campaign Leads"
        campaignId={id}
        columns={leadColumns<CampaignLead>(setOpened)}
        leads={leads}
        emptyTitle="No leads found"
        newSearchPath="/linkedin/create"
        paging={paging}
        query={query}
      />
      {opened && <LeadProfileDialog lead={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
