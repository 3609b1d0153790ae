import { useFeatures } from '@sourcedesk/api-client';
import type { InvitationQueue } from '@sourcedesk/contracts';
import { useState } from 'react';
import { useOutreachGetInvitationQueueQuery } from './invitations-api';

/** A queue can wait for days, so only one that is moving is watched closely. */
const POLL_MS = { moving: 2000, waiting: 20_000 };

interface WatchedQueue {
  /** False on a server that has only the base calls. */
  isOffered: boolean;
  queue?: InvitationQueue;
  error: unknown;
  refetch: () => unknown;
  readAt?: number;
}

export function useInvitationQueue(): WatchedQueue {
  const isOffered = useFeatures().includes('invitations');
  const [pollingInterval, setPollingInterval] = useState(POLL_MS.waiting);
  const { data, error, refetch, fulfilledTimeStamp } = useOutreachGetInvitationQueueQuery(undefined, {
    skip: !isOffered,
    pollingInterval,
  });
  const wanted = data?.state === 'working' ? POLL_MS.moving : POLL_MS.waiting;
  if (wanted !== pollingInterval) setPollingInterval(wanted);
  return { isOffered, queue: data, error, refetch, readAt: fulfilledTimeStamp };
}
