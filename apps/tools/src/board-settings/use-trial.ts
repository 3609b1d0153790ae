import { skipToken } from '@reduxjs/toolkit/query';
import type { ActorTrial, NewActorTrial } from '@sourcedesk/contracts';
import { useRefetchWhile } from '@sourcedesk/ui';
import { useEffect, useRef } from 'react';
import {
  useToolsGetTrialQuery,
  useToolsStartTrialMutation,
  useToolsStopTrialMutation,
} from './board-settings-api';

export interface Trial {
  start: (trial: NewActorTrial) => void;
  isStarting: boolean;
  /** Set while there is a run to stop. */
  stop?: () => void;
  /** What the actor was sent. */
  input?: unknown;
  /** Set once the run has ended. */
  result?: ActorTrial;
  error?: unknown;
  retry?: () => unknown;
}

export function useTrial(): Trial {
  const [start, { data, isLoading: isStarting, error: startError }] = useToolsStartTrialMutation();
  const [stop, stopping] = useToolsStopTrialMutation();
  const query = useToolsGetTrialQuery(data?.runId ?? skipToken);
  const result = query.currentData?.isRunning === false ? query.currentData : undefined;
  const runningId = result ? undefined : data?.runId;
  useRefetchWhile(Boolean(runningId), query);

  // Nobody will read a trial that is left running, and it goes on costing.
  const latest = useRef(runningId);
  useEffect(() => void (latest.current = runningId), [runningId]);
  useEffect(() => () => void (latest.current && stop(latest.current)), [stop]);

  return {
    start(trial) {
      stopping.reset();
      void start(trial);
    },
    isStarting,
    stop: runningId ? () => void stop(runningId) : undefined,
    input: data?.input,
    result,
    error: startError ?? query.error ?? stopping.error,
    retry: query.error ? query.refetch : undefined,
  };
}
