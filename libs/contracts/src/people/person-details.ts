import { z } from 'zod';
import { CAMPAIGN_SOURCES } from '../campaigns/sources';
import { Id } from '../common/schemas';
import { CLEANED_REASONS } from './cleaned-copies';
import { Person } from './person';
import { PHONE_KINDS } from './phone-kinds';
import {
  DUPLICATE_REASONS,
  MERGE_REASONS,
  PERSON_FIELD_LABELS,
  PERSON_LIMITS,
  type PersonField,
} from './person-rules';

export const CareerFacts = z.object({
  firstJobYear: z.number().nullable(),
  firstEmployer: z.string().nullable(),
  mostCurrentEmployer: z.string().nullable(),
  averageTenure: z.string().nullable().describe('Such as "3 yr 2 mo"'),
  currentTenure: z.string().nullable(),
  totalExperience: z.string().nullable(),
});
export type CareerFacts = z.infer<typeof CareerFacts>;

export const Note = z.object({
  id: z.number(),
  text: z.string(),
  author: z.string(),
  createdAt: z.string(),
  canDelete: z.boolean().describe('True for its author and for an admin'),
});
export type Note = z.infer<typeof Note>;

/** Everything known about one person. Every list is newest first. */
export const PersonDetails = Person.extend({
  career: CareerFacts,
  optOut: z
    .object({
      at: z.string(),
      via: z.number().nullable().describe('The flagged record that this one may be the same person as'),
      undoUntil: z.string().nullable().describe('Set while the caller can take back their own flag'),
    })
    .nullable(),
  withheldCount: z
    .number()
    .describe("Emails, phones and profiles hidden for this or another person's opt-out"),
  hasUncheckedScan: z
    .boolean()
    .describe(
      'Only OCR has read who they are, or their profile link. An edit that gives those confirms them',
    ),
  otherValues: z
    .array(
      z.object({
        field: z.enum(Object.keys(PERSON_FIELD_LABELS) as PersonField[]),
        value: z.string(),
        source: z.string(),
        seenAt: z.string(),
      }),
    )
    .describe('Values that a source gave and that are not the ones shown, names as written among them'),
  sources: z.array(
    z.object({
      kind: z.enum(['file', 'resume', 'sample', 'edit', 'vendor']),
      label: z.string(),
      addedBy: z.string(),
      seenAt: z.string(),
    }),
  ),
  resumes: z.array(
    z.object({
      fileId: z.string(),
      name: z.string(),
      size: z.number(),
      uploadedAt: z.string(),
      isByOcr: z.boolean().optional().describe('It is a scan or a photo, in whole or in part'),
      cleanedBecause: z
        .enum(CLEANED_REASONS)
        .optional()
        .describe('The name, size and path are of a cleaned copy'),
      keptOriginal: z
        .string()
        .optional()
        .describe('The name of a stored file that still names someone erased'),
      path: z.string().nullable().describe('Opens for an hour with no token. Null under Do not contact'),
    }),
  ),
  notes: z.array(Note),
  campaigns: z.array(
    z.object({ id: z.number(), name: z.string(), source: z.enum(CAMPAIGN_SOURCES), createdAt: z.string() }),
  ),
  merges: z.array(
    z.object({
      id: z.number(),
      reason: z.enum(MERGE_REASONS),
      name: z.string().describe('Of the record that was merged in; else its email, phone or profile link'),
      source: z.string().describe('Where that record first came from'),
      mergedBy: z.string().nullable().describe('Null when an import merged'),
      mergedAt: z.string(),
      isDoubtful: z.boolean().describe("Today's rules would not make it, and nobody has confirmed it"),
    }),
  ),
  possibleDuplicates: z.array(z.object({ person: Person, reason: z.enum(DUPLICATE_REASONS) })),
});
export type PersonDetails = z.infer<typeof PersonDetails>;

const text = (max: number): z.ZodString => z.string().trim().max(max);
const contacts = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(PERSON_LIMITS.contacts);

/** A field that is left out stays as it is. Null or an empty text clears it. */
export const PersonEdit = z
  .strictObject(
    {
      name: text(PERSON_LIMITS.name).min(1, 'Enter a name.'),
      title: text(PERSON_LIMITS.text).nullable(),
      company: text(PERSON_LIMITS.text).nullable(),
      location: text(PERSON_LIMITS.text).nullable(),
      summary: text(PERSON_LIMITS.summary).nullable(),
      rate: text(PERSON_LIMITS.text).nullable().describe('Such as "$65/hr" or "EUR 450 per day"'),
      availability: text(PERSON_LIMITS.text).nullable().describe('Such as "now", "2 weeks" or "2027-03-01"'),
      workAuthorisation: text(PERSON_LIMITS.text).nullable(),
      linkedinUrl: text(PERSON_LIMITS.link).nullable(),
      skills: z.array(text(PERSON_LIMITS.text)).describe('The whole list'),
      addSkills: z.array(text(PERSON_LIMITS.text)),
      removeSkills: z.array(text(PERSON_LIMITS.text)),
      addEmails: contacts(text(PERSON_LIMITS.text)),
      removeEmails: contacts(text(PERSON_LIMITS.text)),
      addPhones: contacts(z.object({ number: text(PERSON_LIMITS.text), kind: z.enum(PHONE_KINDS) })),
      removePhones: contacts(text(PERSON_LIMITS.text)),
    },
    {
      error: (issue) =>
        issue.code === 'unrecognized_keys' ? `${issue.keys.join(', ')} cannot be edited.` : undefined,
    },
  )
  .partial();
export type PersonEdit = z.infer<typeof PersonEdit>;

export const NewNote = z.object({ text: text(PERSON_LIMITS.note).min(1, 'Write a note first.') });
export type NewNote = z.infer<typeof NewNote>;

export const NoteParams = z.object({ id: Id, noteId: Id });

export const DoNotContact = z.object({ doNotContact: z.boolean() });
export type DoNotContact = z.infer<typeof DoNotContact>;
