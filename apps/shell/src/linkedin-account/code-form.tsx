import { Stack, TextField, Typography } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import { BusyButton } from '@sourcedesk/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useShellSubmitCodeMutation } from './account-api';

export function CodeForm({ onAnswered }: { onAnswered: () => Promise<void> }): ReactNode {
  const [code, setCode] = useState('');
  const [submitCode, { isLoading, error }] = useShellSubmitCodeMutation();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void submitCode(code).then(onAnswered);
  }

  return (
    <Stack component="form" spacing={2} useFlexGap onSubmit={submit}>
      <Typography variant="body2">
        LinkedIn asks for a code. Look in your email, your text messages or your authenticator app.
      </Typography>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'flex-start' }}>
        <TextField
          required
          autoFocus
          label="Verification code"
          autoComplete="one-time-code"
          value={code}
          onChange={(event) => setCode(event.target.value)}
          error={Boolean(error)}
          helperText={error && errorText(error)}
          slotProps={{ htmlInput: { inputMode: 'numeric' }, formHelperText: { role: 'alert' } }}
        />
        <BusyButton type="submit" variant="contained" isBusy={isLoading} sx={{ flexShrink: 0, height: 40 }}>
          Verify
        </BusyButton>
      </Stack>
    </Stack>
  );
}
