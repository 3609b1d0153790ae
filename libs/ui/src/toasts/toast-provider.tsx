import { Alert, GlobalStyles } from '@mui/material';
import { SnackbarProvider, useSnackbar, type CustomContentProps } from 'notistack';
import type { ReactNode, Ref } from 'react';

function Toast({ id, message, variant, ref }: CustomContentProps & { ref?: Ref<HTMLDivElement> }): ReactNode {
  const { closeSnackbar } = useSnackbar();
  return (
    <Alert
      ref={ref}
      severity={variant === 'default' ? 'info' : variant}
      onClose={() => closeSnackbar(id)}
      sx={{ boxShadow: 6, backgroundImage: 'var(--mui-overlays-8)', minWidth: 280, maxWidth: { sm: 440 } }}
    >
      {message}
    </Alert>
  );
}

const COMPONENTS = { default: Toast, info: Toast, success: Toast, warning: Toast, error: Toast };

/** Only the shell mounts it. */
export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <SnackbarProvider
      Components={COMPONENTS}
      classes={{ containerAnchorOriginTopRight: 'toasts-top' }}
      preventDuplicate
    >
      {/* Clear of the navigation bar, whose account menu is in the same corner. */}
      <GlobalStyles styles={{ 'body .toasts-top': { top: 'calc(58px + var(--banner-height, 0px))' } }} />
      {children}
    </SnackbarProvider>
  );
}
