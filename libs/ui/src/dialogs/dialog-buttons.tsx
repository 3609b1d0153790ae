import { Box, Button, DialogActions, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { BusyButton } from '../forms/busy-button';
import { ErrorNotice } from '../page/error-notice';

type DialogButtonsProps = Pick<ButtonProps, 'type' | 'color' | 'disabled' | 'onClick'> & {
  label: string;
  isBusy: boolean;
  /** Shown just above the buttons, where it is seen however far the content has scrolled. */
  error: unknown;
  onCancel: () => void;
};

/** Cancel, then the button that does the dialog's job. */
export function DialogButtons({ label, error, onCancel, ...button }: DialogButtonsProps): ReactNode {
  return (
    <DialogActions>
      <Box sx={{ width: 1, '&:empty': { display: 'none' } }}>
        <ErrorNotice error={error} />
      </Box>
      <Button color="inherit" onClick={onCancel}>
        Cancel
      </Button>
      <BusyButton variant="contained" {...button}>
        {label}
      </BusyButton>
    </DialogActions>
  );
}
