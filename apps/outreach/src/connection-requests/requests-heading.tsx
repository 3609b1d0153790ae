import { Box, Button, Typography } from '@mui/material';
import { useUserFlags } from '@sourcedesk/auth';
import type { InvitationQueue } from '@sourcedesk/contracts';
import { formatDateTime, SmallPrint, useToasts } from '@sourcedesk/ui';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOutreachChangeInvitationQueueMutation } from './invitations-api';

export function RequestsHeading({ queue }: { queue: InvitationQueue | undefined }): ReactNode {
  const [changeQueue] = useOutreachChangeInvitationQueueMutation();
  const canCheck = useUserFlags().is_active && Boolean(queue?.runs.length);
  const toasts = useToasts();
  const check = (): void => toasts.outcomeOf(changeQueue('check').unwrap(), 'Looking for accepted requests');
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5, pt: 1 }}>
      <Typography variant="h2" sx={{ flexGrow: 1 }}>
        Requests
      </Typography>
      {queue?.checkedAt && <SmallPrint>Checked {formatDateTime(queue.checkedAt)}</SmallPrint>}
      {canCheck && (
        <Button size="small" startIcon={<RefreshCw />} onClick={check}>
          Check for accepted
        </Button>
      )}
    </Box>
  );
}
