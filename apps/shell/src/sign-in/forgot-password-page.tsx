import { Alert, Stack } from '@mui/material';
import type { ForgottenPassword } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LOGIN_PATH } from '../app/paths';
import { useShellForgotPasswordMutation } from './sign-in-api';
import { SignInFrame } from './sign-in-frame';
import { SignInLink } from './sign-in-link';

export function ForgotPasswordPage(): ReactNode {
  const form = useForm<ForgottenPassword>({ defaultValues: { email: '' } });
  const [ask, { data: answer, isLoading, error }] = useShellForgotPasswordMutation();

  return (
    <SignInFrame title="Forgot your password?" description="Get a link by mail to choose a new one.">
      <Form form={form} onSubmit={ask}>
        <Stack spacing={2}>
          <FormText
            name="email"
            label="Email"
            type="email"
            autoComplete="username"
            autoFocus
            rules={{ required: 'Please enter an email address.' }}
          />
          <BusyButton type="submit" variant="contained" size="large" isBusy={isLoading}>
            Send link
          </BusyButton>
          {answer && <Alert severity="success">{answer.message}</Alert>}
          <ErrorNotice error={error} />
        </Stack>
      </Form>
      <SignInLink to={LOGIN_PATH}>Back to sign in</SignInLink>
    </SignInFrame>
  );
}
