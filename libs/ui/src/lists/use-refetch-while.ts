import { useEffect } from 'react';

const PAUSE_MS = 1000;

interface Query {
  isFetching: boolean;
  requestId?: string;
  refetch: () => unknown;
}

/** Polls a query for as long as its own answer says that work is going on. */
export function useRefetchWhile(isWorking: boolean, { isFetching, requestId, refetch }: Query): void {
  useEffect(() => {
    if (!isWorking || isFetching) return;
    const timer = setTimeout(() => void refetch(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isWorking, isFetching, requestId, refetch]);
}
