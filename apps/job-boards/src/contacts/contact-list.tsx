import { Alert, Button } from '@mui/material';
import { FILE_LINK_REFRESH_MS, isRunning, type CampaignRef, type Contact } from '@sourcedesk/contracts';
import {
  EmptyState,
  ErrorNotice,
  ListTable,
  Page,
  Pager,
  PersonTags,
  RowAction,
  RowActions,
  TwoLines,
  usePageNumber,
  useRefetchWhile,
  useToasts,
  type Column,
} from '@sourcedesk/ui';
import { Download, IdCard } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { listTitleOf } from '../boards/board-pages';
import { useJobBoardsListContactsQuery } from '../campaigns-api';
import { ContactDialog } from './contact-dialog';
import { useContactsDownload } from './use-contacts-download';

function contactColumns(onOpen: (contact: Contact) => void): Column<Contact>[] {
  return [
    {
      header: 'Name',
      cell: (contact) => (
        <TwoLines>
          {contact.name || '-'}
          <PersonTags {...contact} />
        </TwoLines>
      ),
    },
    { header: 'Title', cell: ({ title }) => title || '-' },
    { header: 'Location', cell: ({ location }) => location || '-' },
    {
      header: 'Actions',
      tight: true,
      align: 'right',
      cell: (contact) => (
        <RowActions>
          <RowAction label="View Details" icon={IdCard} onClick={() => onOpen(contact)} />
        </RowActions>
      ),
    },
  ];
}

export function ContactList({ campaign }: { campaign: CampaignRef }): ReactNode {
  const { page, setPage } = usePageNumber();
  const query = useJobBoardsListContactsQuery(
    { ...campaign, page },
    { pollingInterval: FILE_LINK_REFRESH_MS },
  );
  const [opened, setOpened] = useState<Contact | null>(null);
  const download = useContactsDownload();
  const toasts = useToasts('campaign');

  const { search, total } = query.data ?? {};
  const leads = query.currentData?.leads;
  const isSearching = Boolean(search?.status && isRunning(search.status));
  useRefetchWhile(isSearching, query);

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
          <Button variant="contained" startIcon={<Download />} onClick={() => download(campaign)}>
            Download Results
          </Button>
        )
      }
    >
      <ErrorNotice error={query.error} onRetry={query.refetch} />
      {search?.statusDetail && (
        <Alert role="status" severity={search.status === 'failed' ? 'error' : 'info'}>
          {search.statusDetail}
        </Alert>
      )}
      <ListTable
        label="Contacts"
        columns={contactColumns(setOpened)}
        rows={leads ?? []}
        isLoading={(query.isFetching && !leads) || (isSearching && !total)}
        empty={
          <EmptyState
            title="No contacts found"
            hint={search?.status === 'completed' && 'Try fewer keywords or a wider radius.'}
          />
        }
        footer={<Pager page={page} total={total} onChange={setPage} />}
      />
      {opened && <ContactDialog contact={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
