import { Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { BusyButton } from '../forms/busy-button';
import { ErrorNotice } from '../page/error-notice';
import { TitledDialog } from './titled-dialog';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  /** The dialog closes when this resolves, and shows why when it rejects. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  title,
  confirmLabel,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactNode {
  const [attempt, setAttempt] = useState<{ isPending?: boolean; error?: unknown }>({});

  function confirm(): void {
    setAttempt({ isPending: true });
    onConfirm().then(onClose, (error: unknown) => setAttempt({ error }));
  }

  return (
    <TitledDialog small title={title} onClose={onClose}>
      <DialogContent sx={{ pt: 0 }}>
        <Stack spacing={1.5}>
          <Typography sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>{children}</Typography>
          <ErrorNotice error={attempt.error} />
        </Stack>
      </DialogContent>
      <DialogActions sx={{ px: 3, pb: 2 }}>
        <Button color="inherit" onClick={onClose}>
          Cancel
        </Button>
        <BusyButton variant="contained" color="error" isBusy={Boolean(attempt.isPending)} onClick={confirm}>
          {confirmLabel}
        </BusyButton>
      </DialogActions>
    </TitledDialog>
  );
}
