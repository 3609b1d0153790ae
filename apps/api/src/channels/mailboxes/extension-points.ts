import type { Insertable } from 'kysely';
import type { ParsedMail } from 'mailparser';
import type { Tables, Trx } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import type { Mailbox, MailMessage } from './tables';

export type Veto = { cancel: string } | { postponeUntil: Date };

/** A feature that sends mail. Each hook runs in the transaction that makes the change, and sees every feature's mail. */
export interface MailWork {
  /** Asked after the inbox was read: before SMTP, and again before the mail's last byte. It changes no record. */
  beforeSend?(trx: Trx, services: Services, message: MailMessage): Promise<Veto | undefined>;
  /** An outgoing mail became sent, unconfirmed, failed or cancelled. An unconfirmed one may become sent later. */
  onOutcome?(trx: Trx, services: Services, message: MailMessage): Promise<void>;
  /** The mailbox is active again. */
  onResume?(trx: Trx, services: Services, mailbox: Mailbox): Promise<void>;
  /** Its owner disconnected it, or was deactivated. Its queued mail is cancelled next. */
  onDisconnect?(trx: Trx, services: Services, mailbox: Mailbox): Promise<void>;
}

export interface IncomingMail {
  mailbox: Mailbox;
  /** Of a message that cannot be parsed, only the headers. */
  parsed: ParsedMail;
  /** Cut off if the message is huge. */
  raw: Buffer;
  receivedAt: Date;
  /** The mail of ours that it answers or reports on, or else our latest to its sender, which may be a colleague's. */
  original: MailMessage;
  /** `thread`: it names one of our ids. `sender`: it is from the person. `recipient`: a notice names their address. */
  matchedBy: 'thread' | 'sender' | 'recipient';
  /** The original's person, then anyone else whom the mailbox wrote to and who has the sender's address. */
  personIds: number[];
}

interface MailReading {
  /** In place of the plain reading, which is a reply with the message's text and no HTML. */
  columns: Partial<Insertable<Tables['mailMessages']>>;
  /** Runs once, in the transaction that stores the message, which holds the pool's lock. */
  apply?(trx: Trx, message: MailMessage): Promise<void>;
}

/**
 * Says what an incoming message is, or undefined to store nothing. It runs outside any transaction, and again after a
 * crash. While it throws, the mailbox sends nothing.
 */
export type MailReader = (services: Services, incoming: IncomingMail) => Promise<MailReading | undefined>;

declare module '../../platform/feature' {
  interface ExtensionPoints {
    mailWork: MailWork;
    mailReader: MailReader;
  }
}
