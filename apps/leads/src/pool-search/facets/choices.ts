import {
  exclusionOf,
  FACETS,
  NO_FACET_VALUE,
  RECENCY_RANGES,
  YEARS_RANGES,
  type CandidateFacets,
  type Facet,
} from '@sourcedesk/contracts';
import type { Filters } from '../filters';

export const FACET_LABELS: Record<Facet, string> = {
  title: 'Current title',
  skill: 'Skill',
  employer: 'Employer',
  place: 'Location',
  years: 'Experience',
  lastActive: 'Last active',
  source: 'Source',
  tag: 'Has tag',
  job: 'Job',
  stage: 'Stage',
  lastContacted: 'Last contacted',
  hasEmail: 'Has email',
  hasPhone: 'Has phone',
  hasResume: 'Has resume',
};

/** For the facets in which having no value is itself a fact. */
const NONE_LABELS: Partial<Record<Facet, string>> = {
  tag: 'No tag',
  job: 'In no job',
  stage: 'In no stage',
  lastContacted: 'Never',
};

const RANGES: Partial<Record<Facet, typeof YEARS_RANGES>> = {
  years: YEARS_RANGES,
  lastActive: RECENCY_RANGES,
  lastContacted: RECENCY_RANGES,
};

export type ChoiceState = 'included' | 'excluded' | undefined;

export interface Choice {
  facet: Facet;
  value: string;
  state: ChoiceState;
}

export function choicesIn(filters: Filters): Choice[] {
  return FACETS.flatMap((facet): Choice[] => [
    ...(filters[facet] ?? []).map((value) => ({ facet, value, state: 'included' as const })),
    ...(filters[exclusionOf(facet)] ?? []).map((value) => ({ facet, value, state: 'excluded' as const })),
  ]);
}

/** The change that puts a value in that state, and in no other. */
export function changeFor(filters: Filters, { facet, value, state }: Choice): Filters {
  const listFor = (wanted: ChoiceState, values: string[] = []): string[] => [
    ...values.filter((other) => other !== value),
    ...(state === wanted ? [value] : []),
  ];
  const exclusion = exclusionOf(facet);
  return {
    [facet]: listFor('included', filters[facet]),
    [exclusion]: listFor('excluded', filters[exclusion]),
  };
}

export const NO_CHOICES: Filters = Object.fromEntries(
  FACETS.flatMap((facet) => [facet, exclusionOf(facet)]).map((name) => [name, []]),
);

export function labelOf(facet: Facet, value: string, counts?: CandidateFacets): string {
  if (value === NO_FACET_VALUE) return NONE_LABELS[facet] ?? 'Unknown';
  const known = [...(counts?.facets[facet] ?? []), ...(RANGES[facet] ?? [])];
  return known.find((each) => each.value === value)?.label ?? value;
}

export function describeChoice({ facet, value, state }: Choice, counts?: CandidateFacets): string {
  return `${FACET_LABELS[facet]}: ${state === 'excluded' ? 'not ' : ''}${labelOf(facet, value, counts)}`;
}
