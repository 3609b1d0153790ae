import { Alert, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { DialogButtons, TitledDialog } from '@sourcedesk/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLeadsReleaseOriginalMutation } from './person-api';

interface ReleaseDialogProps {
  fileId: string;
  fileName: string;
  onReleased: (message: string) => void;
  onClose: () => void;
}

export function ReleaseDialog({ fileId, fileName, onReleased, onClose }: ReleaseDialogProps): ReactNode {
  const [release, { data: outcome, isLoading, error }] = useLeadsReleaseOriginalMutation();
  // A scan can outlast the dialog, and the page that it was on.
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function confirm(): Promise<void> {
    const { data } = await release(fileId);
    if (data?.state === 'released' && isOpen.current) onReleased(data.message);
  }

  const refusal = outcome && outcome.state !== 'released' ? outcome.message : undefined;
  return (
    <TitledDialog small title="Not the erased person?" onClose={onClose}>
      <DialogContent sx={{ pt: 0, display: 'grid', gap: 2 }}>
        {refusal ? (
          <Alert severity="warning">{refusal}</Alert>
        ) : (
          <Typography sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>
            Check the original first. Every name that was erased from {fileName} comes back, and recruiters
            get the file again, unless it has an erased person’s own contact. This is logged.
          </Typography>
        )}
        {isLoading && (
          <Alert severity="info">
            Reading the original. A scan can take minutes, and goes on if you leave.
          </Alert>
        )}
      </DialogContent>
      {outcome || isLoading ? (
        <DialogActions>
          <Button autoFocus color="inherit" onClick={onClose}>
            Close
          </Button>
        </DialogActions>
      ) : (
        <DialogButtons
          label="Put text back"
          isBusy={false}
          error={error}
          onClick={() => void confirm()}
          onCancel={onClose}
        />
      )}
    </TitledDialog>
  );
}
