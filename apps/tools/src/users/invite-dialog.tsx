import type { Invitee, IssuedLink } from '@sourcedesk/contracts';
import { FormDialog, FormSelect, FormText } from '@sourcedesk/ui';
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
  const [invite, inviting] = useToolsInviteUserMutation();

  async function submit(invitee: Invitee): Promise<void> {
    const { data } = await invite(invitee);
    if (!data) return;
    onClose();
    onInvited(data);
  }

  return (
    <FormDialog
      small
      title="Invite a user"
      form={form}
      submitLabel="Invite"
      request={inviting}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormText required autoFocus name="first_name" label="First name" autoComplete="off" />
      <FormText required name="email" label="Email" type="email" autoComplete="off" />
      <FormSelect
        name="role"
        label="Role"
        options={ROLES}
        helperText="An admin also sees everyone's work, and manages users and settings."
      />
    </FormDialog>
  );
}
