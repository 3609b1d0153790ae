import { z } from 'zod';
import { LIMITS } from '../common/limits';
import { VENDOR_FAILURES } from '../integrations/vendor-failures';
import { DoNotCall } from '../people/person';
import { PHONE_KINDS } from '../people/phone-kinds';
import { FIELD_REQUIRED, URL_NEEDED_TO_MARK } from './messages';
import { PHONE_MARKS, PHONE_SLOTS } from './phone-slots';
import { CONTACT_PROVIDERS, type CheckFlag } from './sources';

const PhoneMark = z.enum(PHONE_MARKS, "The mark must be '' (Unverified), '1' (Verified) or '0' (Incorrect).");
const clue = z.string().trim().max(LIMITS.nameLength).nullish();
const flag = z.boolean().optional();
const checkFlags = Object.fromEntries(CONTACT_PROVIDERS.map((provider) => [provider.flag, flag]));

const TYPED_FIELDS = ['name', 'city', 'state', 'employer'] as const;
export type TypedField = (typeof TYPED_FIELDS)[number];

const contradicts = z
  .array(z.enum(TYPED_FIELDS))
  .optional()
  .describe('The fields of the request that do not fit this person');
const MarkedPhone = z.object({ number: z.string(), kind: z.enum(PHONE_KINDS), mark: PhoneMark });

export const ContactSearch = z.object({
  linkedInUrl: z.string().trim().nullish(),
  firstName: clue,
  lastName: clue,
  city: clue,
  currentEmployer: clue,
  ...(checkFlags as Record<CheckFlag, typeof flag>),
  skipLocal: flag,
  skipTwins: flag,
  askAgain: flag,
});
export type ContactSearch = z.infer<typeof ContactSearch>;

/** Every text is empty where nothing is known. The optional fields are additions that another server may lack. */
export const ContactRecord = z.object({
  Source: z.string(),
  FirstName: z.string(),
  LastName: z.string(),
  CellPhone: z.string(),
  WorkPhone: z.string(),
  HomePhone: z.string(),
  Email1: z.string(),
  Email2: z.string(),
  linkedInUrl: z.string(),
  phone1_verified: PhoneMark,
  phone2_verified: PhoneMark,
  phone3_verified: PhoneMark,
  personId: z.number().optional(),
  about: z.string().optional().describe('Title, employer and place, to tell namesakes apart'),
  doNotContact: z.boolean().optional(),
  isSample: z.boolean().optional(),
  moreEmails: z.array(z.string()).optional(),
  doNotCall: DoNotCall,
  morePhones: z.array(MarkedPhone).optional(),
  contradicts,
});
export type ContactRecord = z.infer<typeof ContactRecord>;

export const PhoneMarkChange = z.object({
  linkedInUrl: z.string(URL_NEEDED_TO_MARK).trim().min(1, URL_NEEDED_TO_MARK),
  field: z.enum(PHONE_SLOTS.map(({ markField }) => markField)),
  value: PhoneMark,
  phone: z
    .string()
    .max(100)
    .optional()
    .describe('The number on screen, in case the record has changed since'),
});
export type PhoneMarkChange = z.infer<typeof PhoneMarkChange>;

export const CandidateLookup = z.object({
  linkedInUrl: z.string(FIELD_REQUIRED).trim().min(1, FIELD_REQUIRED),
  fname: clue,
  lname: clue,
  city: clue,
  state: clue,
  skipTwins: z.stringbool().optional(),
  askAgain: z.stringbool().optional(),
});
export type CandidateLookup = z.infer<typeof CandidateLookup>;

export const CandidateRecord = z.object({
  fname: z.string(),
  lname: z.string(),
  linkedinurl: z.string(),
  email_list: z.string().describe('Comma-separated'),
  phone_list: z
    .string()
    .describe('Work, home and cell, comma-separated. A missing one leaves its place empty'),
  doNotCall: DoNotCall,
  city: z.string(),
  state: z.string(),
  country: z.string(),
  incorrectPhones: z.array(z.string()).optional().describe('Marked Incorrect, and so left out of phone_list'),
  contradicts,
});
export type CandidateRecord = z.infer<typeof CandidateRecord>;

/** Someone who may be a profile's owner. Nothing of theirs is the profile's until a recruiter confirms it. */
export const Suggestion = z.object({
  id: z.number(),
  source: z.string().describe('A provider that matched the name, or the talent pool for a likely twin'),
  profile: z.object({ url: z.string(), name: z.string(), about: z.string() }),
  personId: z.number().nullable().describe("The twin's record"),
  name: z.string(),
  about: z.string(),
  emails: z.array(z.string()),
  phones: z.array(MarkedPhone),
  doNotCall: DoNotCall,
  contradicts,
});
export type Suggestion = z.infer<typeof Suggestion>;

export const WaitingSuggestions = z.object({ suggestions: z.array(Suggestion), hasMore: z.boolean() });
export type WaitingSuggestions = z.infer<typeof WaitingSuggestions>;

/** `unconfirmed` is a namesake whom nothing else ties to the person. `waiting` has only late phones to give. */
const STEP_OUTCOMES = [
  'found',
  'no-match',
  'unconfirmed',
  'waiting',
  'not-set-up',
  'skipped',
  'failed',
] as const;
export type StepOutcome = (typeof STEP_OUTCOMES)[number];

/** What one source said. It never holds a person's details. */
export const LookupStep = z.object({
  source: z.string(),
  outcome: z.enum(STEP_OUTCOMES),
  message: z.string(),
  failure: z.enum(VENDOR_FAILURES).optional(),
  needsAdmin: z.boolean().optional().describe('Further calls will fail alike until an admin acts'),
  rememberedFrom: z.string().optional().describe('When this answer was given, if no call was made now'),
  experimental: z.boolean().optional(),
});
export type LookupStep = z.infer<typeof LookupStep>;

/** `failed` means that nothing was found and that a source could not answer. `suggested` has only suggestions. */
const LOOKUP_OUTCOMES = [
  'found',
  'suggested',
  'not-found',
  'failed',
  'do-not-contact',
  'erased',
  'unchecked-scan',
  'invalid',
] as const;
export type LookupOutcome = (typeof LOOKUP_OUTCOMES)[number];

export const LatePhones = z.object({
  state: z.enum(['pending', 'arrived', 'none', 'failed']),
  source: z.string(),
  reason: z.string().nullable(),
});
export type LatePhones = z.infer<typeof LatePhones>;

export const LookupReport = z.object({
  outcome: z.enum(LOOKUP_OUTCOMES),
  steps: z.array(LookupStep),
  personId: z.number().nullable(),
  latePhones: LatePhones.nullable(),
  records: z.array(ContactRecord).describe('As they are now, with any phones and marks that came since'),
  candidates: z.array(CandidateRecord).describe('The same people, as the candidate look-up gives them'),
  suggestions: z.array(Suggestion).optional(),
});
export type LookupReport = z.infer<typeof LookupReport>;
