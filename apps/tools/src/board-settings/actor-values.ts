import {
  ACTOR_LIMITS,
  MAPPED_FIELDS,
  type ActorLaunch,
  type BoardActor,
  type FieldMapping,
  type JobBoard,
} from '@sourcedesk/contracts';

/** Inputs hold text, also where the actor has a number. */
export interface ActorValues {
  actor: string;
  inputTemplate: string;
  maxCostUsd: string;
  timeoutMinutes: string;
  mapping: FieldMapping;
  isEnabled: boolean;
}

export const LAUNCH_FIELDS = ['actor', 'inputTemplate', 'maxCostUsd', 'timeoutMinutes'] as const;

function startingTemplate(board: JobBoard): string {
  const search =
    board === 'juicebox' ? { query: '{{description}}' } : { query: '{{keywords}}', location: '{{location}}' };
  return JSON.stringify({ ...search, maxItems: '{{limit}}' }, null, 2);
}

export function toValues(board: JobBoard, saved: BoardActor | null): ActorValues {
  return {
    actor: saved?.actor ?? '',
    inputTemplate: saved?.inputTemplate ?? startingTemplate(board),
    maxCostUsd: String(saved?.maxCostUsd ?? ACTOR_LIMITS.costUsd.default),
    timeoutMinutes: String(saved?.timeoutMinutes ?? ACTOR_LIMITS.minutes.default),
    mapping: {
      ...Object.fromEntries(Object.keys(MAPPED_FIELDS).map((field) => [field, ''])),
      ...saved?.mapping,
    },
    isEnabled: saved?.isEnabled ?? true,
  };
}

export function toLaunch({ actor, inputTemplate, maxCostUsd, timeoutMinutes }: ActorValues): ActorLaunch {
  return {
    actor: actor.trim(),
    inputTemplate,
    maxCostUsd: Number(maxCostUsd),
    timeoutMinutes: Number(timeoutMinutes),
  };
}

export function toMapping(typed: FieldMapping): FieldMapping {
  return Object.fromEntries(
    Object.entries(typed).flatMap(([field, path]) => (path.trim() ? [[field, path.trim()]] : [])),
  );
}

export const toActor = (values: ActorValues): BoardActor => ({
  ...toLaunch(values),
  mapping: toMapping(values.mapping),
  isEnabled: values.isEnabled,
});
