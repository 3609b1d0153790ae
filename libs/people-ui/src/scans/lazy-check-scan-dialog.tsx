import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';

const Dialog = lazy(() => import('./check-scan-dialog'));

/** Few people are scans, so the form's code loads when it is first opened. */
export function CheckScanDialog(props: ComponentProps<typeof Dialog>): ReactNode {
  return (
    <Suspense>
      <Dialog {...props} />
    </Suspense>
  );
}
