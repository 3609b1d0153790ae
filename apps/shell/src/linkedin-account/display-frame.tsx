import { Button, DialogActions, DialogContent, Stack } from '@mui/material';
import { useLinkedInAccountModal } from '@sourcedesk/auth';
import type { ReactNode } from 'react';

interface DisplayFrameProps {
  /** At the far end from Close. */
  sideAction?: ReactNode;
  mainAction?: ReactNode;
  children: ReactNode;
}

export function DisplayFrame({ sideAction, mainAction, children }: DisplayFrameProps): ReactNode {
  const { close } = useLinkedInAccountModal();
  return (
    <>
      <DialogContent sx={{ pt: 0 }}>
        <Stack spacing={2}>{children}</Stack>
      </DialogContent>
      <DialogActions>
        {sideAction}
        <Button color="inherit" onClick={close} sx={{ ml: 'auto' }}>
          Close
        </Button>
        {mainAction}
      </DialogActions>
    </>
  );
}
