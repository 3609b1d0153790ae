import { Box, Button, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { BusyButton } from './busy-button';

type FormButtonsProps = Pick<ButtonProps, 'disabled' | 'startIcon'> & {
  submitLabel: string;
  isBusy: boolean;
  /** Where Cancel leads. Without it there is no Cancel. */
  cancelTo?: string;
  /** More buttons. */
  children?: ReactNode;
};

/** The last row of a form on a page. */
export function FormButtons({ submitLabel, cancelTo, children, ...submit }: FormButtonsProps): ReactNode {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      <BusyButton type="submit" variant="contained" {...submit}>
        {submitLabel}
      </BusyButton>
      {cancelTo && (
        <Button color="inherit" component={Link} to={cancelTo}>
          Cancel
        </Button>
      )}
      {children}
    </Box>
  );
}
