import type { RemoteRelease, RemoteRoute } from '@sourcedesk/contracts';
import { Loading } from '@sourcedesk/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { ErrorBoundary, useErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useLocation } from 'react-router-dom';
import { FailurePage } from '../app/failure-page';
import { PageTitle } from '../app/page-title';
import { loadedPage, loadPage, PageLoadError } from './load-page';
import { useReportError } from './use-report-error';

interface RemotePageProps {
  remote: RemoteRelease;
  route: RemoteRoute;
}

/** Whatever goes wrong with a remote, in loading or in rendering, stops here. */
export function RemotePage({ remote, route }: RemotePageProps): ReactNode {
  const report = useReportError();
  const count = (error: unknown): void =>
    report({
      app: remote.name,
      version: remote.version,
      kind: error instanceof PageLoadError ? 'load' : 'render',
      page: route.path,
    });
  return (
    <>
      <PageTitle title={route.title} />
      <ErrorBoundary FallbackComponent={PageFailure} resetKeys={[useLocation().key]} onError={count}>
        <LoadedPage remote={remote} route={route} />
      </ErrorBoundary>
    </>
  );
}

function LoadedPage({ remote, route: { expose, props } }: RemotePageProps): ReactNode {
  const [Page, setPage] = useState(() => loadedPage(remote, expose));
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    if (!Page) loadPage(remote, expose).then((loaded) => setPage(() => loaded), showBoundary);
  }, [Page, remote, expose, showBoundary]);

  return Page ? <Page {...props} /> : <Loading />;
}

function PageFailure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <FailurePage title="This page could not be loaded" error={error} onRetry={() => resetErrorBoundary()} />
  );
}
