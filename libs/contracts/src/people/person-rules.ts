export const PERSON_LIMITS = {
  name: 200,
  /** A title, company, location or skill. */
  text: 500,
  link: 2_000,
  summary: 20_000,
  note: 5_000,
  /** Emails, phones or profile links in one row or edit. */
  contacts: 20,
  /** Skills, jobs or schools in one row. */
  listItems: 200,
  /** Different rows and resumes merged into one person. */
  sightings: 500,
} as const;

/** For how long whoever set Do not contact can take it back without an admin. */
export const OPT_OUT_UNDO_MINUTES = 10;

export const PERSON_FIELD_LABELS = {
  name: 'Name',
  title: 'Title',
  company: 'Employer',
  location: 'Location',
  summary: 'Summary',
  email: 'Email',
  phone: 'Phone',
  linkedinUrl: 'LinkedIn',
  skill: 'Skill',
  link: 'Link',
  rate: 'Rate',
  availability: 'Availability',
  workAuthorisation: 'Work authorisation',
} as const;
export type PersonField = keyof typeof PERSON_FIELD_LABELS;

/** What a recruiter asks on a first call. Each is stored as one line of text. */
export const WORK_FACTS = ['rate', 'availability', 'workAuthorisation'] as const;
export type WorkFact = (typeof WORK_FACTS)[number];

/** Strongest first. */
export const MERGE_REASONS = ['manual', 'id', 'profile', 'email', 'phone'] as const;
export type MergeReason = (typeof MERGE_REASONS)[number];

export const MERGE_REASON_LABELS: Record<MergeReason, string> = {
  manual: 'Merged by hand',
  id: 'Same id and name in an export',
  profile: 'Same LinkedIn profile',
  email: 'Same email and a compatible name',
  phone: 'Same phone and name',
};

/** Strongest first. The database stores a reason as its place in this list. */
export const DUPLICATE_REASONS = ['profile', 'email', 'phone', 'employer', 'name'] as const;
export type DuplicateReason = (typeof DUPLICATE_REASONS)[number];

export const DUPLICATE_REASON_LABELS: Record<DuplicateReason, string> = {
  profile: 'Same LinkedIn profile',
  email: 'Same email',
  phone: 'Same phone',
  employer: 'Similar name, same employer',
  name: 'Same name',
};

/** More records than this could not be compared by eye. */
export const MOST_MERGED = 5;
