import { z } from 'zod';

function perDay(most: number): z.ZodDefault<z.ZodNumber> {
  const message = `A daily allowance must be a whole number from 10 to ${most.toLocaleString('en-US')}.`;
  return z.number(message).int(message).min(10, message).max(most, message).default(most);
}

/** Search results that one account may read in a day. The defaults are the most that the gateway advises. */
export const SearchSettings = z.object({
  normalPerDay: perDay(1000).describe('Normal searches, events and groups together'),
  paidPerDay: perDay(2500).describe('For Recruiter and for Sales Navigator, each'),
});
export type SearchSettings = z.infer<typeof SearchSettings>;
