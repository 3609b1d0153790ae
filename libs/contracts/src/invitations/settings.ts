import { z } from 'zod';

function wholeNumber(what: string, min: number, max: number, fallback: number): z.ZodDefault<z.ZodNumber> {
  const message = `${what} must be a whole number from ${min} to ${max.toLocaleString('en-US')}.`;
  return z.number(message).int(message).min(min, message).max(max, message).default(fallback);
}

/** The highest caps are the most that the gateway advises for a paid account. */
export const InvitationSettings = z.object({
  dailyCap: wholeNumber('The daily cap', 1, 100, 25).describe('Per account, in any 24 hours'),
  weeklyCap: wholeNumber('The weekly cap', 1, 200, 100).describe('Per account, in any 7 days'),
  spacingSeconds: wholeNumber('The spacing', 0, 3600, 60).describe('The least time between two requests'),
  colleagueDays: wholeNumber('The number of days', 1, 3650, 90).describe(
    "How long one recruiter's request keeps the others from inviting that person",
  ),
  confirmMinutes: wholeNumber('The number of minutes', 0, 1440, 30).describe(
    'How long a request that got no answer may take to show on LinkedIn',
  ),
});
export type InvitationSettings = z.infer<typeof InvitationSettings>;
