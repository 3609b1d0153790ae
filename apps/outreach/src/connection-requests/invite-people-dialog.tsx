import { Alert, Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useLinkedInAccount } from '@sourcedesk/auth';
import {
  countOf,
  normaliseName,
  REQUESTS_PER_SUBMISSION,
  TOO_MANY_REQUESTS,
  type InvitationsQueued,
} from '@sourcedesk/contracts';
import {
  BusyButton,
  ErrorNotice,
  Form,
  LinkedInAccountNotice,
  TitledDialog,
  TwoLines,
  useToasts,
} from '@sourcedesk/ui';
import { useId, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { useOutreachGetInvitationQueueQuery, useOutreachInvitePeopleMutation } from './invitations-api';
import { NO_NOTE, NoteFields, type NoteFormValues } from './note-fields';

interface InvitePeopleDialogProps {
  /** People of the talent pool. */
  people: { id: number; name: string }[];
  onClose: () => void;
  /** Called just before `onClose`, once the requests are queued and any skips have been shown. */
  onSent: () => void;
}

export function InvitePeopleDialog({ people, onClose, onSent }: InvitePeopleDialogProps): ReactNode {
  const form = useForm({ defaultValues: NO_NOTE });
  const formId = useId();
  const { data: queue } = useOutreachGetInvitationQueueQuery();
  const [invite, { data: outcome, isLoading, error }] = useOutreachInvitePeopleMutation();
  const toasts = useToasts('campaign');
  const account = useLinkedInAccount();
  const isAccountReady = account?.is_active && !account.pause;
  const isTooMany = people.length > REQUESTS_PER_SUBMISSION;

  function finish(): void {
    onSent();
    onClose();
  }

  async function submit({ hasMessage, customMessage }: NoteFormValues): Promise<void> {
    const { data } = await invite({
      personIds: people.map(({ id }) => id),
      ...(hasMessage && { customMessage }),
    });
    if (!data || data.skipped.length > 0) return;
    toasts.success(data.message);
    finish();
  }

  if (outcome?.skipped.length) return <SkippedPeople outcome={outcome} onClose={finish} />;

  return (
    <TitledDialog title="Send Connection Requests" hasUnsavedInput={form.formState.isDirty} onClose={onClose}>
      <DialogContent sx={{ pt: 0 }}>
        <Form noValidate id={formId} form={form} onSubmit={submit}>
          <Stack spacing={2}>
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
              <Typography variant="body2" sx={{ color: 'text.secondary' }}>
                They go out one at a time. You have {queue.daily.left} left today and {queue.weekly.left} this
                week; any more wait their turn.
              </Typography>
            )}
            <ErrorNotice error={error} />
          </Stack>
        </Form>
      </DialogContent>
      <DialogActions sx={{ px: 3, pb: 2 }}>
        <Button color="inherit" onClick={onClose}>
          Cancel
        </Button>
        <BusyButton type="submit" form={formId} variant="contained" disabled={isTooMany} isBusy={isLoading}>
          Send
        </BusyButton>
      </DialogActions>
    </TitledDialog>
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
      <DialogActions sx={{ px: 3, pb: 2 }}>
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
