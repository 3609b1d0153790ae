import { Alert, Button, DialogActions, DialogContent, Stack } from '@mui/material';
import { useLinkedInAccount } from '@sourcedesk/auth';
import {
  countOf,
  normaliseName,
  REQUESTS_PER_SUBMISSION,
  TOO_MANY_REQUESTS,
  type InvitationsQueued,
} from '@sourcedesk/contracts';
import { FormDialog, Hint, LinkedInAccountNotice, TitledDialog, TwoLines, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { useOutreachGetInvitationQueueQuery, useOutreachInvitePeopleMutation } from './invitations-api';
import { NO_NOTE, NoteFields, type NoteFormValues } from './note-fields';

interface InvitePeopleDialogProps {
  /** People of the talent pool. */
  people: { id: number; name: string }[];
  onClose: () => void;
  /** Called in place of `onClose`, once the requests are queued and any skips have been shown. */
  onSent: () => void;
}

export function InvitePeopleDialog({ people, onClose, onSent }: InvitePeopleDialogProps): ReactNode {
  const form = useForm({ defaultValues: NO_NOTE });
  const { data: queue } = useOutreachGetInvitationQueueQuery();
  const [invite, request] = useOutreachInvitePeopleMutation();
  const toasts = useToasts('campaign');
  const account = useLinkedInAccount();
  const isAccountReady = account?.is_active && !account.pause;
  const isTooMany = people.length > REQUESTS_PER_SUBMISSION;

  async function submit({ hasMessage, customMessage }: NoteFormValues): Promise<void> {
    const { data } = await invite({
      personIds: people.map(({ id }) => id),
      ...(hasMessage && { customMessage }),
    });
    if (!data || data.skipped.length > 0) return;
    toasts.success(data.message);
    onSent();
  }

  if (request.data?.skipped.length) return <SkippedPeople outcome={request.data} onClose={onSent} />;

  return (
    <FormDialog
      noValidate
      title="Send Connection Requests"
      submitLabel="Send"
      canSubmit={!isTooMany}
      form={form}
      request={request}
      onSubmit={submit}
      onClose={onClose}
    >
      <LinkedInAccountNotice purpose="send connection requests" />
      <div>
        <TwoLines second={people.map(({ name }) => name).join(', ')}>
          To {countOf(people.length, 'person', 'people')}
        </TwoLines>
      </div>
      {isTooMany && <Alert severity="error">{TOO_MANY_REQUESTS}</Alert>}
      {isAccountReady && queue?.reason && <Alert severity="warning">{queue.reason}</Alert>}
      <NoteFields sender={queue?.sender} recipient={longestFirstName(people)} />
      {queue && (
        <Hint>
          They go out one at a time. You have {queue.daily.left} left today and {queue.weekly.left} this week;
          any more wait their turn.
        </Hint>
      )}
    </FormDialog>
  );
}

function longestFirstName(people: { name: string }[]): string | undefined {
  return people
    .flatMap(({ name }) => normaliseName({ fullName: name })?.firstName ?? [])
    .sort((a, b) => b.length - a.length)[0];
}

function SkippedPeople({ outcome, onClose }: { outcome: InvitationsQueued; onClose: () => void }): ReactNode {
  return (
    <TitledDialog title={`${outcome.queued} queued, ${outcome.skipped.length} skipped`} onClose={onClose}>
      <DialogContent tabIndex={0} sx={{ pt: 0 }}>
        <Stack component="ul" aria-label="Skipped" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {outcome.skipped.map(({ name, reason }, index) => (
            <li key={index}>
              <TwoLines second={reason}>{name}</TwoLines>
            </li>
          ))}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button component={Link} to="/send-connection-request">
          View requests
        </Button>
        <Button variant="contained" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </TitledDialog>
  );
}
