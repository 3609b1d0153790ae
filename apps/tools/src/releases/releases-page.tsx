import { EmptyState, ErrorNotice, Loading } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { SettingsFrame } from '../settings/settings-frame';
import { AppVersions } from './app-versions';
import { DeployTokens } from './deploy-tokens';
import { useToolsListReleasesQuery } from './releases-api';

/** Someone who is watching a canary should see its errors come in. */
const POLLING = { pollingInterval: 10_000, skipPollingIfUnfocused: true };

export default function ReleasesPage(): ReactNode {
  const { data, isLoading, error, refetch } = useToolsListReleasesQuery(undefined, POLLING);
  return (
    <SettingsFrame
      path="/settings/releases"
      description="Each team ships its own part of Sourcedesk. A change here reaches a browser at its next reload."
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {isLoading && <Loading />}
      {data?.apps.length === 0 && (
        <EmptyState
          title="Nothing is published yet"
          hint="Make a deploy token below, then run sourcedesk release publish."
        />
      )}
      {data?.apps.map((app) => (
        <AppVersions key={app.app} {...app} />
      ))}
      {data && <DeployTokens />}
    </SettingsFrame>
  );
}
