import { DialogContent, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { DialogButtons } from './dialog-buttons';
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
        <Typography sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>{children}</Typography>
      </DialogContent>
      <DialogButtons
        label={confirmLabel}
        color="error"
        isBusy={Boolean(attempt.isPending)}
        error={attempt.error}
        onClick={confirm}
        onCancel={onClose}
      />
    </TitledDialog>
  );
}
