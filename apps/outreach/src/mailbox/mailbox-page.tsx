import { Alert, Button, CircularProgress, Paper } from '@mui/material';
import type { MailboxDetails } from '@sourcedesk/contracts';
import { EmptyState, ErrorNotice, Loading, Page, Section, useRefetchWhile } from '@sourcedesk/ui';
import { Mail } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { PostalAddressNotice } from '../sequences/sending-notice';
import { ConnectDialog } from './connect-dialog';
import { newConnection, reconnection } from './connection-values';
import { useOutreachListMailboxesQuery } from './mailbox-api';
import { MailboxStatus } from './mailbox-status';
import { SenderForm } from './sender-form';
import { UndeliveredMail } from './undelivered-mail';
import { useSignInResult } from './use-sign-in-result';

const REFRESH = { pollingInterval: 30_000, skipPollingIfUnfocused: true, refetchOnMountOrArgChange: true };

export default function MailboxPage(): ReactNode {
  const query = useOutreachListMailboxesQuery(undefined, REFRESH);
  const { data, error, refetch } = query;
  const mailboxes = data?.mailboxes ?? [];
  const signIn = useSignInResult();
  const [connecting, setConnecting] = useState<MailboxDetails | 'new'>();
  const [checked, setChecked] = useState<MailboxDetails>();
  const isChecking = ({ id, syncedAt, syncProblem, state }: MailboxDetails): boolean =>
    id === checked?.id && syncedAt === checked.syncedAt && state === checked.state && !syncProblem;
  useRefetchWhile(mailboxes.some(isChecking), query);

  return (
    <Page
      narrow
      title="Mailbox"
      description="Nobody else can send through it or read its mail."
      actions={
        mailboxes.length > 0 && (
          <Button variant="outlined" onClick={() => setConnecting('new')}>
            Connect another
          </Button>
        )
      }
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {signIn.isLoading && (
        <Alert role="status" severity="info" icon={<CircularProgress size={18} aria-hidden />}>
          Testing the sign-in…
        </Alert>
      )}
      <ErrorNotice error={signIn.error} />
      {signIn.refusal && (
        <Alert severity="warning">
          The sign-in was cancelled or refused, so nothing was connected. Your company's admin may have to
          approve the app.
        </Alert>
      )}
      {mailboxes.length > 0 && <PostalAddressNotice />}
      {!data && !error && <Loading />}
      {data?.total === 0 && !signIn.isLoading && (
        <Paper variant="outlined">
          <EmptyState
            icon={Mail}
            title="No mailbox is connected"
            hint="Connect yours to write to people, follow up, and read their replies here."
          >
            <Button variant="contained" onClick={() => setConnecting('new')}>
              Connect mailbox
            </Button>
          </EmptyState>
        </Paper>
      )}
      {mailboxes.map((mailbox, place) => (
        <Fragment key={mailbox.id}>
          <MailboxStatus
            mailbox={mailbox}
            isEarlier={place > 0}
            isChecking={isChecking(mailbox)}
            onCheck={() => setChecked(mailbox)}
            onReconnect={() => setConnecting(mailbox)}
          />
          {mailbox.undelivered.length > 0 && (
            <Section title="Mail that may not have gone">
              <UndeliveredMail mails={mailbox.undelivered} />
            </Section>
          )}
          <SenderForm mailbox={mailbox} />
        </Fragment>
      ))}
      {connecting && data && (
        <ConnectDialog
          initial={connecting === 'new' ? newConnection(data.providers) : reconnection(connecting)}
          isReconnecting={connecting !== 'new'}
          providers={data.providers}
          onClose={() => setConnecting(undefined)}
        />
      )}
    </Page>
  );
}
