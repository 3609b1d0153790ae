import { z } from 'zod';
import { LIMITS } from '../common/limits';
import { BATCH_MESSAGES } from './messages';

/** Of different profiles, not of rows. */
export const BatchCounts = z.object({
  profiles: z.number(),
  found: z.number(),
  suggested: z.number().optional().describe('Has only a possible match, for a recruiter to confirm'),
  notFound: z.number(),
  blocked: z.number().describe('Marked Do not contact, or erased'),
  unanswered: z.number().describe('Not found, but a provider that might know them failed'),
  uncheckedScans: z.number().optional().describe('Not looked up, since only OCR has read their details'),
  unverified: z.number().describe('Found, but an email checker failed'),
  toLookUp: z.number(),
  toVerify: z.number(),
  awaitingPhones: z.number(),
});
export type BatchCounts = z.infer<typeof BatchCounts>;

/** The optional fields are our server's additions. */
export const Batch = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  created_at: z.string(),
  processed_file_url: z.string().nullish().describe('Needs no token, and works for an hour'),
  kind: z.string().optional().describe('`file`, `find-contacts` or `verify-emails`'),
  statusDetail: z.string().optional(),
  progress: z.number().optional().describe('From 0 to 100'),
  totalRecords: z.number().optional(),
  counts: BatchCounts.optional(),
  cacheOnly: z.boolean().optional(),
  verifyEmail: z.boolean().optional(),
  stoppedVendors: z.array(z.string()).optional().describe('No longer called; statusDetail says why'),
  isStopping: z.boolean().optional().describe('Cancelled, but calls in flight can still change the counts'),
  canResume: z.boolean().optional(),
  expiresAt: z.string().nullish().describe('When the result is deleted'),
  ownerName: z.string().nullish().describe("Set when an admin sees someone else's batch"),
});
export type Batch = z.infer<typeof Batch>;

export const BatchPage = z.object({ searches: z.array(Batch), total: z.number() });
export type BatchPage = z.infer<typeof BatchPage>;

export const VendorPrice = z.object({
  label: z.string(),
  credits: z.number().describe('The most that one look-up or check can use'),
  creditUnit: z.string(),
  leftThisMonth: z.number().nullable().describe('Under the monthly cap, if there is one'),
});
export type VendorPrice = z.infer<typeof VendorPrice>;

/** The vendors that are set up, in the order that they are asked. */
export const BatchPrices = z.object({ providers: z.array(VendorPrice), checkers: z.array(VendorPrice) });
export type BatchPrices = z.infer<typeof BatchPrices>;

/** A form sends every value as text, and a checkbox that is off may send nothing. */
const checkbox = (label: string): z.ZodType<boolean> =>
  z.preprocess(
    (value) => (typeof value === 'boolean' ? String(value) : value || 'false'),
    z.stringbool({ error: `${label} must be true or false.` }),
  );

/** The fields that go with the file in `POST /api/bulk-leads`. */
export const NewBatchFields = z.object({
  name: z
    .string(BATCH_MESSAGES.noName)
    .overwrite((name) => name.replace(/[\p{Cc}\p{Cs}]/gu, ' '))
    .trim()
    .min(1, BATCH_MESSAGES.noName)
    .max(LIMITS.nameLength, `The batch name can have at most ${LIMITS.nameLength} characters.`),
  cacheOnly: checkbox('Cache only'),
  verifyEmail: checkbox('Verify email'),
});
export type NewBatchFields = z.infer<typeof NewBatchFields>;
