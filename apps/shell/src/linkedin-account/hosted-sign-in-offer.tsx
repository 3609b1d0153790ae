import { Stack, Typography } from '@mui/material';
import { HOSTED_RETURN_PATH } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, keepDrafts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useShellStartHostedSignInMutation } from './account-api';
import { rememberPage } from './remembered-page';

export function HostedSignInOffer(): ReactNode {
  const [start, { isLoading, error }] = useShellStartHostedSignInMutation();

  async function leave(): Promise<void> {
    const { data } = await start();
    if (!data) return;
    if (location.pathname !== HOSTED_RETURN_PATH) rememberPage();
    keepDrafts();
    location.assign(data.url);
  }

  return (
    <Stack spacing={1} useFlexGap>
      <Typography variant="h3">Without the plugin, on Unipile&apos;s page</Typography>
      <Typography variant="body2">
        Nothing to install, and Sourcedesk never sees your password. With a Recruiter seat, prefer the plugin:
        Recruiter allows only one session at a time.
      </Typography>
      <BusyButton
        variant="outlined"
        isBusy={isLoading}
        onClick={() => void leave()}
        sx={{ alignSelf: 'flex-start' }}
      >
        Sign in without the plugin
      </BusyButton>
      <ErrorNotice error={error} />
    </Stack>
  );
}
