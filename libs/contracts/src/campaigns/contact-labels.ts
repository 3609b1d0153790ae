import type { Contact } from './schemas';

/** A contact's fields, in the order and the words of both the detail dialog and the CSV. */
export const CONTACT_LABELS = {
  name: 'Name',
  title: 'Title',
  location: 'Location',
  emails: 'Emails',
  phoneNumbers: 'Phone Numbers',
  linkedinUrl: 'LinkedIn URL',
  contactSource: 'Source',
  // Rules compute these two, so nothing that a user sees calls them AI.
  aiSkills: 'Matched Skills',
  aiComment: 'Why It Matched',
  mostCurrentEmployer: 'Current Employer',
  currentTenure: 'Current Tenure',
  averageTenure: 'Average Tenure',
  totalExperience: 'Total Experience',
  firstEmployer: 'First Employer',
  firstJobYear: 'First Job Year',
  degreeName: 'Degree',
  schoolName: 'School',
  github: 'GitHub',
  facebook: 'Facebook',
  x: 'X',
  instagram: 'Instagram',
  dribbble: 'Dribbble',
  resumePath: 'Resume',
  lastConnectHistoryNotes: 'Latest Note',
} as const satisfies Partial<Record<keyof Contact, string>>;
