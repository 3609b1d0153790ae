import type { RemoteRelease } from '@sourcedesk/contracts';
import { useEffect, useState } from 'react';
import { fetchDocument } from '../app/fetch-document';
import { readRegistry } from './read-registry';

export interface Registry {
  remotes: RemoteRelease[];
  isLoading: boolean;
  error: unknown;
  retry: () => void;
}

async function fetchRemotes(): Promise<RemoteRelease[]> {
  const response = await fetchDocument('/remotes.json');
  return readRegistry(await response.json().catch(() => null));
}

/** Read once for the life of the tab, since a remote cannot be swapped under a running page. */
export function useRegistry(): Registry {
  const [outcome, setOutcome] = useState<{ remotes?: RemoteRelease[]; error?: unknown } | null>(null);

  useEffect(() => {
    if (outcome) return;
    fetchRemotes().then(
      (remotes) => setOutcome({ remotes }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [outcome]);

  return {
    remotes: outcome?.remotes ?? [],
    isLoading: !outcome,
    error: outcome?.error,
    retry: () => setOutcome(null),
  };
}
