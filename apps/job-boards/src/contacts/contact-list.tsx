import { Button } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { FILE_LINK_REFRESH_MS, isRunning, type CampaignRef, type Contact } from '@sourcedesk/contracts';
import {
  CampaignNotice,
  EmptyState,
  ErrorNotice,
  isAtWork,
  leadColumns,
  ListTable,
  Page,
  Pager,
  useContactsDownload,
  usePageNumber,
  useRefetchWhile,
  useToasts,
} from '@sourcedesk/ui';
import { Download, UserPlus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { listTitleOf } from '../boards/board-pages';
import { useJobBoardsListContactsQuery } from '../campaigns-api';
import { ContactDialog } from './contact-dialog';

export function ContactList({ campaign }: { campaign: CampaignRef }): ReactNode {
  const { page, setPage } = usePageNumber();
  const query = useJobBoardsListContactsQuery(
    { ...campaign, page },
    { pollingInterval: FILE_LINK_REFRESH_MS },
  );
  const [opened, setOpened] = useState<Contact | null>(null);
  const download = useContactsDownload();
  const canInvite = useFeatures().includes('invitations') && campaign.source === 'linkedin';
  const toasts = useToasts('campaign');

  const { search, total } = query.data ?? {};
  const leads = query.currentData?.leads;
  const isSearching = Boolean(search?.status && isRunning(search.status));
  useRefetchWhile(isAtWork(search), query);

  const hasLeads = Boolean(leads) && !isSearching && search?.status !== 'failed';
  const hasFailed = Boolean(query.error);
  useEffect(() => {
    if (hasFailed) toasts.error('Error fetching leads.');
    else if (hasLeads) toasts.success('Leads fetched successfully!');
  }, [hasLeads, hasFailed, page, toasts]);

  return (
    <Page
      title={search?.name ?? 'Contacts'}
      description={search?.criteriaSummary}
      back={{ to: `/${campaign.source}`, label: listTitleOf(campaign.source) }}
      actions={
        Boolean(total) && (
          <>
            {canInvite && (
              <Button
                variant="outlined"
                startIcon={<UserPlus />}
                component={Link}
                to={`/campaigns/${campaign.id}/leads`}
              >
                Select and invite
              </Button>
            )}
            <Button variant="contained" startIcon={<Download />} onClick={() => download(campaign)}>
              Download Results
            </Button>
          </>
        )
      }
    >
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      <CampaignNotice campaign={search} />
      <ListTable
        label="Contacts"
        columns={leadColumns<Contact>(setOpened)}
        rows={leads ?? []}
        isLoading={(query.isFetching && !leads) || (isAtWork(search) && !total)}
        empty={
          <EmptyState
            title="No contacts found"
            hint={search?.status === 'completed' && 'Try fewer keywords or a wider area.'}
          />
        }
        footer={<Pager page={page} total={total} onChange={setPage} />}
      />
      {opened && <ContactDialog contact={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
