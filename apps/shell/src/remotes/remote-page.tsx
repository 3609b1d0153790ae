import type { RemoteRelease, RemoteRoute } from '@sourcedesk/contracts';
import { Loading } from '@sourcedesk/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { ErrorBoundary, useErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useLocation } from 'react-router-dom';
import { FailurePage } from '../app/failure-page';
import { PageTitle } from '../app/page-title';
import { loadPage, type PageComponent } from './load-page';

interface RemotePageProps {
  remote: RemoteRelease;
  route: RemoteRoute;
}

/** Only successes are kept. `React.lazy` would keep a failure too, and Retry would send no request. */
const loadedPages = new Map<string, PageComponent>();

/** Whatever goes wrong with a remote, in loading or in rendering, stops here. */
export function RemotePage({ remote, route }: RemotePageProps): ReactNode {
  return (
    <>
      <PageTitle title={route.title} />
      <ErrorBoundary FallbackComponent={PageFailure} resetKeys={[useLocation().key]}>
        <LoadedPage remote={remote} route={route} />
      </ErrorBoundary>
    </>
  );
}

function LoadedPage({ remote, route: { expose, props } }: RemotePageProps): ReactNode {
  const id = `${remote.name} ${expose}`;
  const [Page, setPage] = useState(() => loadedPages.get(id));
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    if (Page) return;
    loadPage(remote, expose).then((loaded) => {
      loadedPages.set(id, loaded);
      setPage(() => loaded);
    }, showBoundary);
  }, [Page, id, remote, expose, showBoundary]);

  return Page ? <Page {...props} /> : <Loading />;
}

function PageFailure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <FailurePage title="This page could not be loaded" error={error} onRetry={() => resetErrorBoundary()} />
  );
}
