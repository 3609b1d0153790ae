import { Button } from '@mui/material';
import { FILE_LINK_REFRESH_MS, isRunning, type Contact } from '@sourcedesk/contracts';
import { leadColumns, LeadTable, useContactsDownload, useForJob } from '@sourcedesk/people-ui';
import { isMissing, MissingRecord, Page, usePageNumber, useToasts } from '@sourcedesk/ui';
import { Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPathOf, listTitleOf } from '../boards/board-pages';
import { ContactDialog } from './contact-dialog';
import { useJobBoardsListContactsQuery } from './contacts-api';
import type { NamedCampaign } from './named-campaign';

export function ContactList({ campaign }: { campaign: NamedCampaign }): ReactNode {
  const paging = usePageNumber();
  const { page } = paging;
  const query = useJobBoardsListContactsQuery(
    { ...campaign, page },
    { pollingInterval: FILE_LINK_REFRESH_MS },
  );
  const [opened, setOpened] = useState<Contact | null>(null);
  const download = useContactsDownload();
  const toasts = useToasts('campaign');
  const { back = { to: `/${campaign.source}`, label: listTitleOf(campaign.source) } } = useForJob();

  const { search, total } = query.data ?? {};
  const leads = query.currentData?.leads;
  const isSearching = Boolean(search?.status && isRunning(search.status));
  const hasLeads = Boolean(leads) && !isSearching && search?.status !== 'failed';
  const hasFailed = Boolean(query.error);
  useEffect(() => {
    if (hasFailed) toasts.error('Error fetching leads.');
    else if (hasLeads) toasts.success('Leads fetched successfully!');
  }, [hasLeads, hasFailed, page, toasts]);

  if (isMissing(query.error)) {
    return (
      <Page title="Contacts" back={back}>
        <MissingRecord noun="campaign" back={back} />
      </Page>
    );
  }
  return (
    <Page
      title={search?.name ?? 'Contacts'}
      description={search?.criteriaSummary}
      back={back}
      actions={
        Boolean(total) && (
          <Button variant="contained" startIcon={<Download />} onClick={() => download(campaign)}>
            Download Results
          </Button>
        )
      }
    >
      <LeadTable
        label="Contacts"
        campaignId={campaign.id}
        columns={leadColumns<Contact>(setOpened)}
        leads={leads ?? []}
        emptyTitle="No contacts found"
        newSearchPath={createPathOf(campaign.source)}
        paging={paging}
        query={query}
      />
      {opened && <ContactDialog contact={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
