import { z } from 'zod';

export const PhoneMark = z.enum(
  ['', '1', '0'],
  "The value must be '' (Unverified), '1' (Verified) or '0' (Incorrect).",
);
export type PhoneMark = z.infer<typeof PhoneMark>;

export const PHONE_MARK_LABELS: Record<PhoneMark, string> = {
  '': 'Unverified',
  1: 'Verified',
  0: 'Incorrect',
};

/** A record's three phones, each with the field that holds its mark. */
export const PHONE_SLOTS = [
  { kind: 'cell', label: 'Cell Phone', field: 'CellPhone', markField: 'phone1_verified' },
  { kind: 'work', label: 'Work Phone', field: 'WorkPhone', markField: 'phone2_verified' },
  { kind: 'home', label: 'Home Phone', field: 'HomePhone', markField: 'phone3_verified' },
] as const;

export const URL_NEEDED_TO_MARK = 'LinkedIn URL is required for verification.';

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
