import { statusOf } from '@sourcedesk/api-client';
import { useEffect } from 'react';

const PAUSE_MS = { usual: 1000, afterFailure: 5000 };

interface Query {
  isFetching: boolean;
  requestId?: string;
  error?: unknown;
  refetch: () => unknown;
}

/** Polls a query for as long as its own answer says that work is going on. */
export function useRefetchWhile(isWorking: boolean, { isFetching, requestId, error, refetch }: Query): void {
  const status = statusOf(error) ?? 0;
  const isRefused = status >= 400 && status < 500;
  const pause = error ? PAUSE_MS.afterFailure : PAUSE_MS.usual;
  useEffect(() => {
    if (!isWorking || isFetching || isRefused) return;
    const timer = setTimeout(() => void refetch(), pause);
    return () => clearTimeout(timer);
  }, [isWorking, isFetching, isRefused, pause, requestId, refetch]);
}
