import { Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { signedIn } from '@sourcedesk/auth';
import type { PasswordChange } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText, TitledDialog, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useDispatch } from 'react-redux';
import { NewPasswordField } from './new-password-field';
import { useShellChangePasswordMutation } from './sign-in-api';

export function ChangePasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm<PasswordChange>({ defaultValues: { currentPassword: '', password: '' } });
  const [change, { isLoading, error }] = useShellChangePasswordMutation();
  const dispatch = useDispatch();
  const toasts = useToasts();

  async function submit(passwords: PasswordChange): Promise<void> {
    const { data } = await change(passwords);
    if (!data) return;
    const { message, ...session } = data;
    dispatch(signedIn(session));
    toasts.success(message);
    onClose();
  }

  return (
    <TitledDialog small hasUnsavedInput title="Change password" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <DialogContent sx={{ pt: 0 }}>
          <Stack spacing={2}>
            <Typography sx={{ color: 'text.secondary' }}>
              This signs you out of every other browser.
            </Typography>
            <FormText
              name="currentPassword"
              label="Current password"
              type="password"
              autoComplete="current-password"
              autoFocus
              rules={{ required: 'Please enter your current password.' }}
            />
            <NewPasswordField label="New password" />
            <ErrorNotice error={error} />
          </Stack>
        </DialogContent>
        <DialogActions sx={{ px: 3, pb: 2 }}>
          <Button color="inherit" onClick={onClose}>
            Cancel
          </Button>
          <BusyButton type="submit" variant="contained" isBusy={isLoading}>
            Change password
          </BusyButton>
        </DialogActions>
      </Form>
    </TitledDialog>
  );
}
