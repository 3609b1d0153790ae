export const RESULT_COUNT = { min: 1, max: 40, default: 10 } as const;

export const RADIUS_MILES = { min: 1, max: 5_000, default: 25 } as const;

export const RADIUS_OPTIONS = {
  'resume-library': [2, 3, 5, 10, 15, 20, 25, 30, 35, 40, 50, 60, 100, 150, 200, 250],
  'career-builder': [10, 15, 20, 25, 30, 50],
  monster: [5, 10, 20, 30, 40, 50, 60, 75, 100],
  'zip-recruiter': [0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100],
} as const;

export const COUNTRIES = { US: 'United States', CA: 'Canada', MX: 'Mexico', IN: 'India' } as const;
export type CountryCode = keyof typeof COUNTRIES;

/** Each option's value as it is sent, with the days that it reaches back. Null sets no limit. */
export type RecencyOptions = Readonly<Record<string, number | null>>;

export const RESUME_LIBRARY_ACTIVE_WITHIN = {
  '24 hours': 1,
  '3 days': 3,
  '7 days': 7,
  '14 days': 14,
  '28 days': 28,
  '2 months': 61,
  '3 months': 92,
  '4 months': 122,
  '6 months': 183,
  '1 year': 366,
  '2 years': 731,
  Ever: null,
} as const satisfies RecencyOptions;

export const ZIP_RECRUITER_ACTIVE_WITHIN = {
  'Last 3 days': 3,
  'Last week': 7,
  'Last 2 weeks': 14,
  'Last month': 31,
  'Last 2 months': 61,
  'Last 3 months': 92,
  'Last 6 months': 183,
  'In the last year': 366,
  'All time': null,
} as const satisfies RecencyOptions;

export const INDEED_CV_LAST_UPDATED = {
  day: 1,
  '3day': 3,
  week: 7,
  month: 31,
  '3month': 92,
  '6month': 183,
  all: null,
} as const satisfies RecencyOptions;

/** What a form starts with, and what the server assumes for a field that is left out. */
export const DEFAULT_CHOICES = {
  country: 'US',
  cvLastUpdated: 'all',
  resumeLibraryActiveWithin: 'Ever',
  zipRecruiterActiveWithin: 'All time',
} as const;
