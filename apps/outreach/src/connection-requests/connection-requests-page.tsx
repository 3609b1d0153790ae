import { Box, Button, Stack, Typography } from '@mui/material';
import { useUserFlags } from '@sourcedesk/auth';
import {
  ErrorNotice,
  formatDateTime,
  LinkedInAccountNotice,
  MailNotice,
  Page,
  Section,
  useFormWithDraft,
  useToasts,
} from '@sourcedesk/ui';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Allowance } from './allowance';
import { InvitationList } from './invitation-list';
import { useOutreachChangeInvitationQueueMutation } from './invitations-api';
import { QueueStatus } from './queue-status';
import { EMPTY_REQUEST, RequestForm } from './request-form';
import { RunList } from './run-list';
import { useInvitationQueue } from './use-invitation-queue';

export default function ConnectionRequestsPage(): ReactNode {
  const form = useFormWithDraft('connection-requests', EMPTY_REQUEST);
  const { isOffered, queue, error, refetch, readAt } = useInvitationQueue();

  function continueSearch(searchUrl: string, skipFirst: number): void {
    form.setValue('searchUrl', searchUrl, { shouldValidate: true });
    form.setValue('skipFirst', String(skipFirst), { shouldValidate: true });
    form.setFocus('sendNumber');
  }

  return (
    <Page
      title="Send Connection Requests"
      description="Invite the people in a search from your own LinkedIn account."
    >
      <LinkedInAccountNotice purpose="send connection requests" />
      <ErrorNotice error={error} onRetry={refetch} />
      <Box sx={{ display: 'grid', gridTemplateColumns: { md: '1fr 380px' }, alignItems: 'start', gap: 2 }}>
        <RequestForm form={form} sender={queue?.sender} />
        <Stack spacing={2}>
          {queue && <Allowance queue={queue} />}
          <Section title="Keep your account safe">
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              Do not run several campaigns at once, and wait a few hours after the report email, or your
              linked account may be blocked.
            </Typography>
          </Section>
          <MailNotice />
        </Stack>
      </Box>
      {queue && <QueueStatus queue={queue} />}
      {queue && queue.runs.length > 0 && <RunList runs={queue.runs} onContinue={continueSearch} />}
      {isOffered && (
        <>
          <RequestsHeading checkedAt={queue?.checkedAt} canCheck={Boolean(queue?.runs.length)} />
          <InvitationList queueReadAt={readAt} />
        </>
      )}
    </Page>
  );
}

function RequestsHeading({
  checkedAt,
  canCheck,
}: {
  checkedAt?: string | null;
  canCheck: boolean;
}): ReactNode {
  const [changeQueue] = useOutreachChangeInvitationQueueMutation();
  const { is_active: isLinked } = useUserFlags();
  const toasts = useToasts();
  const check = (): void => toasts.outcomeOf(changeQueue('check').unwrap(), 'Looking for accepted requests');
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5, pt: 1 }}>
      <Typography variant="h2" sx={{ flexGrow: 1 }}>
        Requests
      </Typography>
      {checkedAt && (
        <Typography variant="caption" sx={{ color: 'text.secondary' }}>
          Checked {formatDateTime(checkedAt)}
        </Typography>
      )}
      {canCheck && isLinked && (
        <Button size="small" startIcon={<RefreshCw />} onClick={check}>
          Check for accepted
        </Button>
      )}
    </Box>
  );
}
