import type { Trx } from '../database/schema';
import type { Services } from '../services';
import { sendMailJob } from './send-mail-job';

export interface Report {
  userId: number;
  subject: string;
  /** Plain text. It is stored, so it holds counts and no candidate's details, which an erasure would miss. */
  text: string;
  /** The app's page for it, such as `/campaigns`. It becomes a link when `PUBLIC_URL` is set. */
  path?: string;
  /** Attaches this campaign's contacts as CSV, as they are when the mail leaves. */
  attachCampaignId?: number;
}

/** Call it in the transaction that ends the work, so that there is one report. Without a mail server it waits in the app. */
export async function mailReport(
  trx: Trx,
  { jobs, settings }: Pick<Services, 'jobs' | 'settings'>,
  report: Report,
): Promise<void> {
  const link = settings.publicUrl && report.path && `\n\n${settings.publicUrl}${report.path}`;
  const mail = await trx
    .insertInto('reportMails')
    .values({
      ownerId: report.userId,
      subject: report.subject.replace(/\s+/g, ' '),
      body: report.text + (link ?? ''),
      campaignId: report.attachCampaignId,
      status: settings.mail ? 'queued' : 'kept',
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (settings.mail) await jobs.enqueue(trx, sendMailJob, mail);
}
