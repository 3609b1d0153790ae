import { Alert, Stack } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import type { FirstAdmin } from '@sourcedesk/contracts';
import { BusyButton, Form, FormText } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate, useSearchParams } from 'react-router-dom';
import { LANDING_PATH, LOGIN_PATH } from '../app/paths';
import { NewPasswordField } from './new-password-field';
import { useShellCreateFirstAdminMutation, useShellGetSetupQuery } from './sign-in-api';
import { SignInFrame } from './sign-in-frame';
import { useStartSession } from './use-start-session';

export function SetupPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  const form = useForm<Omit<FirstAdmin, 'token'>>({
    defaultValues: { first_name: '', email: '', password: '' },
  });
  const [createFirstAdmin, { isLoading }] = useShellCreateFirstAdminMutation();
  const { data: setup } = useShellGetSetupQuery();
  const startSession = useStartSession();
  const user = useSessionUser();
  // It may be a leftover of an earlier installation at this address, so only a new user means that we are done.
  const [userAtStart] = useState(user);

  if (setup?.required === false || user !== userAtStart) {
    return <Navigate replace to={user ? LANDING_PATH : LOGIN_PATH} />;
  }
  return (
    <SignInFrame title="Set up Sourcedesk" description="Create the first admin account.">
      {token ? (
        <Form form={form} onSubmit={(admin) => startSession(createFirstAdmin({ ...admin, token }).unwrap())}>
          <Stack spacing={2}>
            <FormText
              name="first_name"
              label="First name"
              autoComplete="given-name"
              autoFocus
              rules={{ required: 'Please enter a first name.' }}
            />
            <FormText
              name="email"
              label="Email"
              type="email"
              autoComplete="username"
              rules={{ required: 'Please enter an email address.' }}
            />
            <NewPasswordField label="Password" />
            <BusyButton type="submit" variant="contained" size="large" isBusy={isLoading}>
              Create admin
            </BusyButton>
          </Stack>
        </Form>
      ) : (
        <Alert severity="warning">
          Open the whole set-up link that the server printed when it started. It ends in a token.
        </Alert>
      )}
    </SignInFrame>
  );
}
