import { Alert, AlertTitle, Button, type AlertColor } from '@mui/material';
import type { InvitationQueue } from '@sourcedesk/contracts';
import { formatDateTime, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useOutreachChangeInvitationQueueMutation } from './invitations-api';

const LOOKS: Record<Exclude<InvitationQueue['state'], 'idle'>, { title: string; severity: AlertColor }> = {
  working: { title: 'Working on your requests', severity: 'info' },
  capped: { title: 'Waiting for your allowance', severity: 'info' },
  held: { title: 'Your requests are waiting', severity: 'warning' },
  paused: { title: 'Your requests are paused', severity: 'warning' },
};

/** What the queue is doing, or why it is not. */
export function QueueStatus({ queue }: { queue: InvitationQueue }): ReactNode {
  const { state, reason, nextAt, waiting } = queue;
  const [changeQueue] = useOutreachChangeInvitationQueueMutation();
  const toasts = useToasts();
  if (state === 'idle')
    return (
      reason && (
        <Alert role="status" severity="warning">
          {reason}
        </Alert>
      )
    );

  const [change, label, done] =
    state === 'paused'
      ? (['resume', 'Resume', 'Requests resumed'] as const)
      : (['pause', 'Pause', 'Requests paused'] as const);
  const action = (
    <Button color="inherit" size="small" onClick={() => toasts.outcomeOf(changeQueue(change).unwrap(), done)}>
      {label}
    </Button>
  );
  const facts = [
    reason,
    waiting > 0 && `${waiting} waiting.`,
    nextAt && `Next step: ${formatDateTime(nextAt)}.`,
  ];
  return (
    <Alert role="status" severity={LOOKS[state].severity} action={action}>
      <AlertTitle>{LOOKS[state].title}</AlertTitle>
      {facts.filter(Boolean).join(' ')} {state === 'working' && 'You can leave this page.'}
    </Alert>
  );
}
