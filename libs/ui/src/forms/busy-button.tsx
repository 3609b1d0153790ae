import { Button, CircularProgress, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';

/** Ignores clicks while busy. MUI's `loading` disables the button instead, which drops the keyboard's focus. */
export function BusyButton({
  isBusy,
  onClick,
  startIcon,
  ...props
}: ButtonProps & { isBusy: boolean }): ReactNode {
  return (
    <Button
      {...props}
      aria-disabled={isBusy}
      startIcon={isBusy ? <CircularProgress size={14} color="inherit" aria-hidden /> : startIcon}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
    />
  );
}
