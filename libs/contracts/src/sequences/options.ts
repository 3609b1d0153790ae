export const STEP_KINDS = ['email', 'call', 'linkedin-invitation', 'linkedin-message'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export const STEP_KIND_LABELS: Record<StepKind, string> = {
  email: 'Mail',
  call: 'Call task',
  'linkedin-invitation': 'Connection request',
  'linkedin-message': 'LinkedIn message task',
};

export const ENROLMENT_STATES = [
  'active',
  'held',
  'replied',
  'bounced',
  'unsubscribed',
  'finished',
  'stopped',
] as const;
export type EnrolmentState = (typeof ENROLMENT_STATES)[number];

/** Written `{{firstName}}`, or with a fallback `{{firstName | default: "there"}}`. */
export const TEMPLATE_FIELDS = {
  firstName: 'First name',
  lastName: 'Last name',
  fullName: 'Full name',
  title: 'Their title',
  company: 'Their employer',
  location: 'Their location',
  jobTitle: 'Job title',
  jobLocation: 'Job location',
  jobClient: 'Client',
  senderFirstName: 'Your first name',
  senderName: 'Your name',
  senderEmail: 'Your email',
} as const;
export type TemplateField = keyof typeof TEMPLATE_FIELDS;

export const SEQUENCE_LIMITS = {
  steps: 20,
  waitDays: 365,
  subjectLength: 200,
  bodyLength: 10_000,
  peoplePerCall: 5_000,
} as const;

/** Among what an enrolment is missing: a recruiter's word for an address or other details that only OCR has read. */
export const UNCONFIRMED_EMAIL = 'confirmedEmail';
