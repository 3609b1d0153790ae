import { z } from 'zod';
import { LIMITS } from '../common/limits';
import { Id, PageQuery } from '../common/schemas';
import { ACTIVITY_KINDS } from './rules';

export const ReportQuery = z.object({
  from: z.string().describe('The first day, as YYYY-MM-DD'),
  to: z.string().describe('The last day'),
  timeZone: z.string().max(100).default('UTC').describe('Such as America/Chicago'),
  userId: Id.optional().describe('For an admin: one user in place of everyone'),
});
export type ReportQuery = z.infer<typeof ReportQuery>;

const Totals = z.object({
  campaigns: z.number(),
  peopleAdded: z.number(),
  contactsFound: z.number(),
  emailsVerified: z.number(),
  mailsSent: z.number(),
  repliesReceived: z.number(),
  invitationsSent: z.number(),
  invitationsAccepted: z.number(),
});
export type ReportTotals = z.infer<typeof Totals>;

const Counts = z.array(z.object({ label: z.string(), count: z.number() }));

export const Dashboard = z.object({
  totals: Totals,
  previous: Totals.describe('For as many days just before'),
  step: z.enum(['day', 'week', 'month']),
  timeline: z.array(Totals.extend({ from: z.string(), to: z.string() })),
  campaigns: z.array(
    z.object({
      label: z.string(),
      completed: z.number(),
      running: z.number(),
      failed: z.number(),
      cancelled: z.number(),
    }),
  ),
  peopleSources: Counts,
  lookups: z.array(
    z.object({
      label: z.string(),
      answered: z.number(),
      found: z.number().describe('Among those answered'),
      failed: z.number(),
      reused: z.number().describe('Earlier answers that spared a call'),
    }),
  ),
  verifications: Counts,
  usage: z.array(
    z.object({
      label: z.string(),
      calls: z.number(),
      failures: z.number(),
      credits: z.number(),
      unit: z.string(),
    }),
  ),
  team: z.array(Totals.extend({ id: z.number(), name: z.string() })).describe('Those who did something'),
});
export type Dashboard = z.infer<typeof Dashboard>;

export const ReportUsers = z.object({
  users: z.array(z.object({ id: z.number(), name: z.string(), email: z.string() })),
});
export type ReportUsers = z.infer<typeof ReportUsers>;

export const ActivityQuery = ReportQuery.extend({
  q: z.string().max(LIMITS.nameLength).default(''),
  kind: z.enum(ACTIVITY_KINDS).optional(),
});
export type ActivityQuery = z.infer<typeof ActivityQuery>;

export const ActivityPageQuery = ActivityQuery.extend(PageQuery.shape);
export type ActivityPageQuery = z.infer<typeof ActivityPageQuery>;

const ActivityEntry = z.object({
  id: z.number(),
  at: z.string(),
  name: z.string(),
  email: z.string(),
  task: z.string(),
  count: z.number(),
  details: z.string(),
});
export type ActivityEntry = z.infer<typeof ActivityEntry>;

export const ActivityPage = z.object({ entries: z.array(ActivityEntry), total: z.number() });
export type ActivityPage = z.infer<typeof ActivityPage>;
