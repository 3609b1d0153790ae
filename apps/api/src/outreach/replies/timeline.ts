// What colleagues learn of a mail: who, when and the subject, and never its text.
import type { IncomingKind } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { ContactHistory } from '../../pool/timeline/last-contacts';
import type { EventSource, PersonEvent } from '../../pool/timeline/load-timeline';
import { GONE } from './conversation-state';

const INCOMING: Partial<Record<string, { kind: string; did: string }>> = {
  reply: { kind: 'reply', did: 'replied to' },
  'opt-out': { kind: 'opt-out', did: 'asked for no more mail, in answer to' },
  complaint: { kind: 'complaint', did: 'reported as spam' },
  'out-of-office': { kind: 'out-of-office', did: 'sent an out-of-office in answer to' },
} satisfies Partial<Record<IncomingKind, object>>;

export const mailEvents: EventSource = async (db, personId, user) => {
  const messages = await db
    .selectFrom('mailMessages')
    .innerJoin('mailboxes', 'mailboxes.id', 'mailboxId')
    .innerJoin('users', 'users.id', 'ownerId')
    .select(['mailMessages.id', 'threadId', 'direction', 'kind', 'subject', 'sentAt', 'isFromPerson'])
    .select(['messageId', 'fromName', 'fromAddress', 'ownerId', 'firstName as owner'])
    .where('personId', '=', personId)
    .where('mailMessages.state', 'in', [...GONE, 'received'])
    .orderBy('mailMessages.id')
    .execute();
  // A mail to two colleagues is stored for each. The copy that is shown is one that the user can open, if any is.
  const shown = new Map<string, number>();
  for (const { id, messageId, direction, ownerId } of messages)
    if (direction === 'in' && (!shown.has(messageId) || ownerId === user.id)) shown.set(messageId, id);

  return messages.flatMap(({ id, sentAt: at, owner, ...message }): PersonEvent | [] => {
    if (!at || (message.direction === 'in' && shown.get(message.messageId) !== id)) return [];
    const link = { label: 'Open the conversation', to: `/replies?conversation=${message.threadId}` };
    const event = { id, at, by: null, ...(message.ownerId === user.id && { link }) };
    const subject = `“${message.subject}”`;
    if (message.direction === 'out')
      return { ...event, kind: 'email', text: `Emailed ${subject}`, by: owner };
    if (message.kind === 'bounce')
      return { ...event, kind: 'bounce', text: `${owner}'s email did not reach them` };
    const isUnasked = !messages.some(
      ({ threadId, direction }) => threadId === message.threadId && direction === 'out',
    );
    if (isUnasked && message.kind === 'reply')
      return { ...event, kind: 'reply', text: `They wrote to ${owner}: ${subject}` };
    const incoming = INCOMING[message.kind];
    if (!incoming) return [];
    const isTheirs = message.isFromPerson || message.kind !== 'reply';
    const who = isTheirs ? 'They' : `${message.fromName || message.fromAddress}, from another address,`;
    // The subject of an opt-out or a report is a program's.
    const about = ['opt-out', 'complaint'].includes(message.kind) ? '' : `: ${subject}`;
    return { ...event, kind: incoming.kind, text: `${who} ${incoming.did} ${owner}'s email${about}` };
  });
};

/** A subject can hold the details of someone who is marked Do not contact. */
const HOW = sql<string>`
  case direction when 'out' then 'Sent an email' else 'Got a reply' end ||
  case when (select do_not_contact from people where id = person_id) then '' else ': “' || subject || '”' end
`;

export const mailHistory: ContactHistory = (db) =>
  db
    .selectFrom('mailMessages')
    .innerJoin('mailboxes', 'mailboxes.id', 'mailboxId')
    .select(['personId', 'ownerId as userId', 'sentAt as at'])
    .select(HOW.as('how'))
    .where((eb) => eb.or([eb('mailMessages.state', 'in', GONE), eb('kind', '=', 'reply')]));
