import { useFeatures } from '@sourcedesk/api-client';
import { RouteGuard } from '@sourcedesk/auth';
import { HOSTED_RETURN_PATH, SET_PASSWORD_PATH, SHELL, type Feature } from '@sourcedesk/contracts';
import { Loading } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Navigate, Route, Routes } from 'react-router-dom';
import { HostedReturnPage } from '../linkedin-account/hosted-return-page';
import { OfflineNotice } from '../offline/offline-notice';
import { UpdatePrompt } from '../offline/update-prompt';
import { versionsIn } from '../offline/use-new-release';
import { RemotePage } from '../remotes/remote-page';
import { usePreloadOnIntent } from '../remotes/use-preload-on-intent';
import { useRegistry, type Registry } from '../remotes/use-registry';
import { useReportError } from '../remotes/use-report-error';
import { ForgotPasswordPage } from '../sign-in/forgot-password-page';
import { LoginPage } from '../sign-in/login-page';
import { SetPasswordPage } from '../sign-in/set-password-page';
import { SetupPage } from '../sign-in/setup-page';
import { AdminsOnlyPage, NotFoundPage } from './dead-end-pages';
import { FailurePage } from './failure-page';
import { Layout } from './layout';
import { FORGOT_PASSWORD_PATH, LANDING_PATH, LOGIN_PATH, SETUP_PATH } from './paths';

/** The shell's own routes, then whatever the registry lists. No remote is named here. */
export function App(): ReactNode {
  const features = useFeatures();
  const registry = useRegistry();
  const report = useReportError();
  const isOffered = ({ feature }: { feature?: Feature }): boolean => !feature || features.includes(feature);

  usePreloadOnIntent(registry.remotes);

  const routes = (
    <Routes>
      <Route path="/" element={<Navigate replace to={LANDING_PATH} />} />
      <Route path={LOGIN_PATH} element={<LoginPage />} />
      {features.includes('setup') && <Route path={SETUP_PATH} element={<SetupPage />} />}
      {features.includes('users') && (
        <>
          <Route path={FORGOT_PASSWORD_PATH} element={<ForgotPasswordPage />} />
          <Route path={SET_PASSWORD_PATH} element={<SetPasswordPage />} />
        </>
      )}
      <Route element={<Layout menu={registry.remotes.flatMap(({ menu }) => menu).filter(isOffered)} />}>
        {registry.remotes.flatMap((remote) =>
          remote.routes.filter(isOffered).map((route) => (
            <Route
              key={route.path}
              path={route.path}
              element={
                // The key keeps one page's state from leaking into the next route that uses the same module.
                <RouteGuard key={route.path} access={route.access} refusal={<AdminsOnlyPage />}>
                  <RemotePage remote={remote} route={route} />
                </RouteGuard>
              }
            />
          )),
        )}
        {features.includes('linkedin-linking') && (
          <Route
            path={HOSTED_RETURN_PATH}
            element={
              <RouteGuard access="signed-in" refusal={null}>
                <HostedReturnPage />
              </RouteGuard>
            }
          />
        )}
        <Route path="*" element={<UnknownPath registry={registry} />} />
      </Route>
    </Routes>
  );

  const countShellError = (): void => {
    if (registry.shell) report({ app: SHELL, version: registry.shell.version, kind: 'render' });
  };
  return (
    <>
      <OfflineNotice />
      <ErrorBoundary FallbackComponent={ShellFailure} onError={countShellError}>
        {routes}
      </ErrorBoundary>
      {!registry.isLoading && !registry.error && <UpdatePrompt running={versionsIn(registry)} />}
    </>
  );
}

function ShellFailure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return <FailurePage title="Something went wrong" error={error} onRetry={() => resetErrorBoundary()} />;
}

/** Only with the registry in hand can we tell that a page does not exist. */
function UnknownPath({ registry }: { registry: Registry }): ReactNode {
  if (registry.isLoading) return <Loading />;
  if (registry.error)
    return (
      <FailurePage title="This page could not be loaded" error={registry.error} onRetry={registry.retry} />
    );
  return <NotFoundPage />;
}
