import type { Insertable } from 'kysely';
import type { ParsedMail } from 'mailparser';
import type { Tables, Trx } from '../../../platform/database/schema';
import { presentIds } from '../../../pool/people/merging/present-ids';
import type { Mailbox, MailMessage } from '../tables';
import { addressesIn, storable, type SeenMail } from './seen-mail';
import { standInId } from './stand-in-id';

type Row = Insertable<Tables['mailMessages']>;

const MOST_CHARACTERS = 200_000;
const MOST_IDS = 50;
const WELL_FORMED_ID = /^<[\x21-\x7e]{1,900}>$/;

/** What any message says of itself. */
export function columnsOf(
  mailbox: Mailbox,
  { key, receivedAt }: SeenMail,
  mail: ParsedMail,
): Omit<Row, 'direction' | 'kind' | 'state' | 'toAddress'> {
  const { messageId = '', references = [], from, subject = '', text = '' } = mail;
  return {
    mailboxId: mailbox.id,
    key,
    messageId: WELL_FORMED_ID.test(messageId) ? messageId : standInId(mail, receivedAt),
    referenceIds: [references]
      .flat()
      .filter((id) => WELL_FORMED_ID.test(id))
      .slice(0, MOST_IDS),
    fromAddress: addressesIn(from)[0] ?? '',
    fromName: from?.value[0]?.name ?? '',
    subject,
    text,
    sentAt: receivedAt,
  };
}

/** Under the pool's lock. Undefined if it is there already, or its person has just been erased. */
export async function storeMessage(trx: Trx, row: Row): Promise<MailMessage | undefined> {
  const [personId] = await presentIds(trx, [row.personId ?? 0]);
  if (!personId) return undefined;
  const fitted = Object.entries(row).map(([column, value]: [string, unknown]) => [
    column,
    typeof value === 'string' ? storable(value.slice(0, MOST_CHARACTERS)) : value,
  ]);
  return trx
    .insertInto('mailMessages')
    .values({ ...(Object.fromEntries(fitted) as Row), personId })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .returningAll()
    .executeTakeFirst();
}
