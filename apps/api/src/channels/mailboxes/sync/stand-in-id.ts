import { createHash } from 'node:crypto';
import { HOUR_MS } from '@sourcedesk/contracts';
import type { ParsedMail } from 'mailparser';
import { headerOf } from '../verdicts/parse-mail';

const AUTHORS_HEADERS = ['message-id', 'from', 'to', 'cc', 'date', 'subject', 'in-reply-to'];

/**
 * For a mail with no usable Message-ID. It is made only of what the author wrote, since each mailbox's copy has
 * other Received headers, and so is cut off at another place if it is huge.
 */
export function standInId(mail: ParsedMail, receivedAt: Date): string {
  const identity = [
    AUTHORS_HEADERS.map((name) => headerOf(mail, name)),
    mail.text,
    mail.attachments.map(({ filename }) => filename),
    // With no Date, only this tells today's "Yes" from last week's.
    headerOf(mail, 'date') ? 0 : Math.floor(receivedAt.getTime() / HOUR_MS),
  ];
  return `<${createHash('sha256').update(JSON.stringify(identity)).digest('base64url')}@no-id.invalid>`;
}
