import { z } from 'zod';
import { Id, PageQuery } from '../common/schemas';
import { WORK_STATUSES } from '../common/status';
import { classifyLinkedInUrl } from '../linkedin-campaigns/classify-url';
import { NOTE_LIMIT, NOTE_TOO_LONG } from './note';

export const REQUESTS_PER_SUBMISSION = 25;
export const TOO_MANY_REQUESTS = 'You can send up to 25 requests per submission.';

const BAD_URL = 'Please enter a valid linkedin people result listing url.';
const TOO_FEW = 'Send at least 1 request.';
const BAD_SKIP = 'Skip First N Profiles must be a whole number from 0 to 2,499.';

/** The two lists whose address has "people" in it: an ordinary search and Sales Navigator. */
function isPeopleListing(url: string): boolean {
  const type = classifyLinkedInUrl(url)?.type;
  return type === 'normal' || type === 'sales navigator';
}

const CustomMessage = z.string().trim().max(NOTE_LIMIT, NOTE_TOO_LONG).nullish();

export const ConnectionRequest = z.object({
  searchUrl: z.string(BAD_URL).trim().max(4096, BAD_URL).refine(isPeopleListing, BAD_URL),
  // No search at LinkedIn shows more than 2,500 people.
  skipFirst: z.coerce.number(BAD_SKIP).int(BAD_SKIP).min(0, BAD_SKIP).max(2499, BAD_SKIP).default(0),
  sendNumber: z.coerce
    .number(TOO_FEW)
    .int('Number of Connection Requests must be a whole number.')
    .min(1, TOO_FEW)
    .max(REQUESTS_PER_SUBMISSION, TOO_MANY_REQUESTS)
    .default(5),
  customMessage: CustomMessage,
});
export type ConnectionRequest = z.infer<typeof ConnectionRequest>;

export const PeopleInvitation = z.object({
  personIds: z
    .array(Id)
    .min(1, 'Select at least one person.')
    .max(REQUESTS_PER_SUBMISSION, TOO_MANY_REQUESTS),
  customMessage: CustomMessage,
});
export type PeopleInvitation = z.infer<typeof PeopleInvitation>;

export const InvitationsQueued = z.object({
  id: z.number(),
  message: z.string(),
  queued: z.number(),
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type InvitationsQueued = z.infer<typeof InvitationsQueued>;

export const INVITATION_STATUSES = [
  'queued',
  'sending',
  'unconfirmed',
  'sent',
  'accepted',
  'skipped',
  'failed',
  'cancelled',
] as const;
export const InvitationStatus = z.enum(INVITATION_STATUSES);
export type InvitationStatus = z.infer<typeof InvitationStatus>;

export const InvitationCounts = z.partialRecord(InvitationStatus, z.number());
export type InvitationCounts = z.infer<typeof InvitationCounts>;

export const Invitation = z.object({
  id: z.number(),
  runId: z.number(),
  name: z.string(),
  headline: z.string().nullable(),
  profileUrl: z.string().nullable(),
  status: InvitationStatus,
  reason: z.string().nullable(),
  updatedAt: z.string(),
  ownerName: z.string().nullable().describe("Set on someone else's, which only an admin sees"),
});
export type Invitation = z.infer<typeof Invitation>;

export const InvitationQuery = PageQuery.extend({
  status: InvitationStatus.optional(),
  runId: Id.optional(),
});
export type InvitationQuery = z.infer<typeof InvitationQuery>;

export const InvitationPage = z.object({
  invitations: z.array(Invitation),
  total: z.number(),
  counts: InvitationCounts.describe('By status, whichever status was asked for'),
});
export type InvitationPage = z.infer<typeof InvitationPage>;

/** One submission. */
export const InvitationRun = z.object({
  id: z.number(),
  searchUrl: z.string().nullable().describe('Null for selected people'),
  sendNumber: z.number(),
  nextSkip: z.number().nullable().describe('The skipFirst that goes on where this one stopped'),
  status: z.enum(WORK_STATUSES),
  statusDetail: z.string().nullable(),
  counts: InvitationCounts,
  createdAt: z.string(),
});
export type InvitationRun = z.infer<typeof InvitationRun>;

const Allowance = z.object({ cap: z.number(), left: z.number() });

export const InvitationQueue = z.object({
  state: z.enum(['idle', 'working', 'capped', 'retrying', 'unlinked', 'paused']),
  reason: z.string().nullable().describe('Why it is not moving'),
  nextAt: z.string().nullable(),
  waiting: z.number(),
  daily: Allowance,
  weekly: Allowance,
  spacingSeconds: z.number(),
  checkedAt: z.string().nullable().describe('The last look for accepted requests'),
  sender: z.object({ SenderName: z.string(), SenderEmail: z.string() }),
  runs: z.array(InvitationRun).describe('Every open submission and the latest others, newest first'),
});
export type InvitationQueue = z.infer<typeof InvitationQueue>;

/** "3 sent, 1 skipped". */
export function describeCounts(counts: InvitationCounts): string {
  return INVITATION_STATUSES.flatMap((status) => (counts[status] ? `${counts[status]} ${status}` : [])).join(
    ', ',
  );
}
