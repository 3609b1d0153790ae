import { z } from 'zod';
import { VENDOR_FAILURES } from '../integrations/schemas';

export const EMAIL_STATUSES = ['valid', 'invalid', 'catch-all', 'risky', 'unknown'] as const;
export type EmailStatus = (typeof EMAIL_STATUSES)[number];

export const BUILT_IN_CHECKER = 'Built-in';
export const INVALID_EMAIL = 'Please enter a valid email address.';

const MAX_WRITTEN_LENGTH = 320;

/** Only the rough shape. Whether it is a possible address is the checker's first finding. */
export const looksLikeEmail = (text: string): boolean =>
  text.length <= MAX_WRITTEN_LENGTH && /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text);

export const VerifyEmailRequest = z.object({
  email: z.string(INVALID_EMAIL).trim().refine(looksLikeEmail, INVALID_EMAIL),
});
export type VerifyEmailRequest = z.infer<typeof VerifyEmailRequest>;

/** What one checker said about one address. */
export const EmailCheck = z.object({
  source: z.string(),
  status: z.enum(EMAIL_STATUSES),
  reason: z.string(),
  score: z.number().optional().describe('From 0 to 100, where the source gives one'),
  suggestion: z.string().optional().describe('The address that was probably meant'),
  failure: z.enum(VENDOR_FAILURES).optional().describe('The source failed, and so gave no verdict'),
  checkedAt: z.string(),
});
export type EmailCheck = z.infer<typeof EmailCheck>;

export const EmailVerdict = EmailCheck.pick({ status: true, reason: true, checkedAt: true });
export type EmailVerdict = z.infer<typeof EmailVerdict>;

export const PersonEmailVerdicts = z.object({
  verdicts: z.array(EmailVerdict.extend({ address: z.string() })),
});
export type PersonEmailVerdicts = z.infer<typeof PersonEmailVerdicts>;
