import type { RemoteRegistry } from '@sourcedesk/contracts';
import { useEffect, useState } from 'react';
import { fetchRegistry } from './read-registry';

export interface Registry extends RemoteRegistry {
  isLoading: boolean;
  error: unknown;
  retry: () => void;
}

const EMPTY: RemoteRegistry = { remotes: [] };

/** Read once for the life of the tab, since a remote cannot be swapped under a running page. */
export function useRegistry(): Registry {
  const [outcome, setOutcome] = useState<{ registry?: RemoteRegistry; error?: unknown } | null>(null);

  useEffect(() => {
    if (outcome) return;
    fetchRegistry().then(
      (registry) => setOutcome({ registry }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [outcome]);

  return {
    ...(outcome?.registry ?? EMPTY),
    isLoading: !outcome,
    error: outcome?.error,
    retry: () => setOutcome(null),
  };
}
