import { Box, Button, Paper, Tab, Tabs } from '@mui/material';
import type { ConversationQuery } from '@sourcedesk/contracts';
import { EmptyState, ErrorNotice, Loading, Page, Pager, usePageNumber } from '@sourcedesk/ui';
import { MailOpen } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { ConversationList } from './conversation-list';
import { ConversationPane } from './conversation-pane';
import { MailboxProblems } from './mailbox-problems';
import { POLLING, useOutreachListConversationsQuery } from './replies-api';

interface View {
  show: ConversationQuery['show'];
  label: string;
  count?: 'open' | 'unread';
  empty: string;
}

const OPEN: View = { show: 'open', label: 'Open', count: 'open', empty: 'No open replies' };
const VIEWS: View[] = [
  OPEN,
  { show: 'unread', label: 'Unread', count: 'unread', empty: 'Nothing unread' },
  { show: 'done', label: 'Done', empty: 'Nothing is marked as done' },
  { show: 'automatic', label: 'Automatic', empty: 'No bounces or automatic replies' },
];

export default function RepliesPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const { page, setPage } = usePageNumber();
  const view = VIEWS.find(({ show }) => show === params.get('show')) ?? OPEN;
  const openId = Number(params.get('conversation')) || undefined;
  const { data, currentData, error, refetch } = useOutreachListConversationsQuery(
    { show: view.show, page },
    POLLING,
  );

  function linkTo(id?: number): string {
    const changed = new URLSearchParams(params);
    if (id) changed.set('conversation', String(id));
    else changed.delete('conversation');
    return `/replies?${changed.toString()}`;
  }

  // Closing a conversation puts the keyboard back on its row.
  const lastOpen = useRef(openId);
  useEffect(() => {
    if (!openId && lastOpen.current) document.getElementById(`conversation-${lastOpen.current}`)?.focus();
    lastOpen.current = openId;
  }, [openId]);

  const hasRows = Boolean(currentData?.total);
  return (
    <Page title="Replies" description="Answers to the mail that you sent from here. Only you can read them.">
      <MailboxProblems page={data} />
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '400px minmax(0, 1fr)' },
        }}
      >
        <Paper
          variant="outlined"
          sx={{ display: { xs: openId ? 'none' : 'block', md: 'block' }, overflow: 'hidden' }}
        >
          <Tabs
            value={view.show}
            variant="fullWidth"
            aria-label="Conversations to show"
            onChange={(_event, show: string) => setParams({ show })}
            sx={{
              borderBottom: 1,
              borderColor: 'divider',
              '& .MuiTab-root': { minWidth: 0, px: 0.5, whiteSpace: 'nowrap' },
            }}
          >
            {VIEWS.map(({ show, label, count }) => (
              <Tab
                key={show}
                value={show}
                label={count && data?.[count] ? `${label} (${data[count]})` : label}
              />
            ))}
          </Tabs>
          <ErrorNotice error={error} onRetry={refetch} />
          {!currentData && !error && <Loading />}
          {currentData?.total === 0 && (
            <EmptyState
              title={view.empty}
              hint={
                !currentData.hasMailbox && 'Connect your mailbox to write to people and read their replies.'
              }
            >
              {!currentData.hasMailbox && (
                <Button component={Link} to="/mailbox" variant="contained">
                  Connect mailbox
                </Button>
              )}
            </EmptyState>
          )}
          {currentData && hasRows && (
            <Box sx={{ maxHeight: { md: 'calc(100vh - 280px)' }, overflowY: 'auto' }}>
              <ConversationList conversations={currentData.conversations} linkTo={linkTo} openId={openId} />
            </Box>
          )}
          {data && <Pager page={page} total={data.total} isStale={!currentData} onChange={setPage} />}
        </Paper>
        {openId && <ConversationPane key={openId} id={openId} onClose={() => void navigate(linkTo())} />}
        {!openId && hasRows && (
          <Paper variant="outlined" sx={{ display: { xs: 'none', md: 'block' } }}>
            <EmptyState
              icon={MailOpen}
              title="Choose a conversation"
              hint="The unanswered ones are at the top."
            />
          </Paper>
        )}
      </Box>
    </Page>
  );
}
