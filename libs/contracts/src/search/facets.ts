export const FACETS = [
  'title',
  'skill',
  'employer',
  'place',
  'years',
  'lastActive',
  'source',
  'tag',
  'job',
  'stage',
  'lastContacted',
  'hasEmail',
  'hasPhone',
  'hasResume',
] as const;
export type Facet = (typeof FACETS)[number];

/** The pool's page opens with these unfolded, and counts the others when they are opened. */
export const FIRST_FACETS: Facet[] = ['title', 'skill', 'place'];

/** As a filter's value: those who have no value in that facet. */
export const NO_FACET_VALUE = '(none)';

/** How many values one facet may include, and how many it may exclude. */
export const MAX_FACET_CHOICES = 50;

/** The filter that excludes a facet's values: `notTitle` for `title`. */
export type Exclusion = `not${Capitalize<Facet>}`;

export function exclusionOf(facet: Facet): Exclusion {
  return `not${facet.charAt(0).toUpperCase()}${facet.slice(1)}` as Exclusion;
}

/** A range ends before `under`, and starts where the one before it ends. */
export interface FacetRange {
  value: string;
  label: string;
  under: number;
}

export const YEARS_RANGES: FacetRange[] = [
  { value: '0-2', label: 'Up to 2 years', under: 3 },
  { value: '3-5', label: '3 to 5 years', under: 6 },
  { value: '6-10', label: '6 to 10 years', under: 11 },
  { value: '11-15', label: '11 to 15 years', under: 16 },
  { value: '16-up', label: '16 years or more', under: Infinity },
];

/** In days ago, for `lastActive` and `lastContacted`. */
export const RECENCY_RANGES: FacetRange[] = [
  { value: 'week', label: 'In the last week', under: 7 },
  { value: 'month', label: '1 week to 1 month ago', under: 30 },
  { value: 'quarter', label: '1 to 3 months ago', under: 91 },
  { value: 'year', label: '3 to 12 months ago', under: 365 },
  { value: 'older', label: 'Over a year ago', under: Infinity },
];
