export const SEARCH_TYPES = ['normal', 'recruiter', 'sales navigator', 'event', 'group'] as const;
export type SearchType = (typeof SEARCH_TYPES)[number];

/** The types that can also search by fields. Each is one of LinkedIn's products. */
export type FieldSearchType = Exclude<SearchType, 'event' | 'group'>;

export const canSearchByFields = (type: SearchType): type is FieldSearchType =>
  type !== 'event' && type !== 'group';

export const SEARCH_TYPE_LABELS: Record<SearchType, string> = {
  normal: 'Normal',
  recruiter: 'Recruiter',
  'sales navigator': 'Sales Navigator',
  event: 'Event',
  group: 'Group',
};

export const PROFILE_LIMITS: Record<SearchType, number> = {
  normal: 1000,
  recruiter: 2500,
  'sales navigator': 2500,
  event: 1000,
  group: 10_000,
};

/** The most applicants that one collection reads, skipped ones included. */
export const APPLICANT_LIMIT = 10_000;

export const SEARCH_FIELD_LIMITS = { listItems: 20, urlLength: 4096 } as const;

export const SENIORITIES = [
  'Entry',
  'Senior',
  'Manager',
  'Director',
  'Owner',
  'VP',
  'Training',
  'CXO',
  'Unpaid',
  'Partner',
] as const;
export type Seniority = (typeof SENIORITIES)[number];

export const SEARCH_FIELD_LABELS = {
  keyword: 'Keyword',
  title: 'Title',
  location: 'Location',
  industry: 'Industry',
  seniority: 'Seniority',
  experience: 'Experience',
  skills: 'Skills',
} as const;
export type SearchFieldName = keyof typeof SEARCH_FIELD_LABELS;

export const SEARCH_FIELD_NAMES = Object.keys(SEARCH_FIELD_LABELS) as SearchFieldName[];
