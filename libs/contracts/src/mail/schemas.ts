import { z } from 'zod';

/** `kept` means that no mail server was set up, so the report only waits in the app. */
const MAIL_STATUSES = ['queued', 'sent', 'failed', 'kept'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

export const ReportMail = z.object({
  id: z.number(),
  subject: z.string(),
  body: z.string(),
  path: z.string().nullable().describe("The app's page for it"),
  campaignId: z.number().nullable().describe('The campaign whose contacts are attached'),
  status: z.enum(MAIL_STATUSES),
  failure: z.string().nullable().describe('Why the last attempt failed'),
  createdAt: z.string(),
});
export type ReportMail = z.infer<typeof ReportMail>;

export const ReportMailPage = z.object({
  isSetUp: z.boolean().describe('The server can send mail'),
  recipient: z.string(),
  mails: z.array(ReportMail),
  total: z.number(),
});
export type ReportMailPage = z.infer<typeof ReportMailPage>;
