import { sql } from 'kysely';
import { countChanged, type CarryOver } from '../../platform/database/carry-over';

export const sentReports: CarryOver = {
  label: 'Reports already mailed',
  keep: `select id, created_at, sent_at from report_mails where status = 'sent'`,
  apply: (trx, kept) =>
    countChanged(
      trx,
      sql`
        update report_mails set status = 'sent', sent_at = kept.sent_at, failure = null from ${kept}
        where (report_mails.id, report_mails.created_at) = (kept.id, kept.created_at) and status = 'queued'
      `,
    ),
};
