import { Button, DialogActions, DialogContent, Stack } from '@mui/material';
import type { Invitee, IssuedLink } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormSelect, FormText, TitledDialog } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useToolsInviteUserMutation } from './users-api';

const ROLES = [
  { value: 'recruiter', label: 'Recruiter' },
  { value: 'admin', label: 'Admin' },
];

interface InviteDialogProps {
  onInvited: (link: IssuedLink) => void;
  onClose: () => void;
}

export function InviteDialog({ onInvited, onClose }: InviteDialogProps): ReactNode {
  const form = useForm<Invitee>({ defaultValues: { first_name: '', email: '', role: 'recruiter' } });
  const [invite, { isLoading, error }] = useToolsInviteUserMutation();

  async function submit(invitee: Invitee): Promise<void> {
    const { data } = await invite(invitee);
    if (!data) return;
    onClose();
    onInvited(data);
  }

  return (
    <TitledDialog small hasUnsavedInput title="Invite a user" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <DialogContent sx={{ pt: 1 }}>
          <Stack spacing={2}>
            <FormText required autoFocus name="first_name" label="First name" autoComplete="off" />
            <FormText required name="email" label="Email" type="email" autoComplete="off" />
            <FormSelect
              name="role"
              label="Role"
              options={ROLES}
              helperText="An admin also sees everyone's work, and manages users and settings."
            />
            <ErrorNotice error={error} />
          </Stack>
        </DialogContent>
        <DialogActions sx={{ px: 3, pb: 2 }}>
          <Button color="inherit" onClick={onClose}>
            Cancel
          </Button>
          <BusyButton type="submit" variant="contained" isBusy={isLoading}>
            Invite
          </BusyButton>
        </DialogActions>
      </Form>
    </TitledDialog>
  );
}
