// Who a search row is, as far as that can be told before paying to open it.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { isAnyOf } from '../../database/bulk-sql';
import type { Db } from '../../database/schema';
import { findErased } from '../../people/erasing/erased-keys';
import { toArrival } from '../../people/merging/arrival';
import { identityOf, type Identity } from '../../people/merging/identity';
import type { PersonDataHolder } from '../../people/person-data-holder';
import type { PersonDraft } from '../../people/person-draft';
import type { Services } from '../../services';
import type { SecretKey } from '../../settings/secret-key';
import type { LeftOut } from './ledger';

const md5 = (text: string): string => createHash('md5').update(text).digest('hex');

/** A mailbox counts only with the name, so that others who share it are not blocked. */
function mailboxHashes(secretKey: SecretKey, emailMd5s: string[], { shortNames }: Identity): string[] {
  return emailMd5s.flatMap((email) =>
    [...shortNames].map((name) => secretKey.sign('erased person', `md5 ${email} ${name}`)),
  );
}

export async function whyBarred(
  { db, secretKey }: Services,
  draft: PersonDraft,
  emailMd5?: string,
): Promise<LeftOut | undefined> {
  const arrival = toArrival(draft, 0, false);
  const { identity } = arrival;
  const emailMd5s = [...[...identity.emails].map(md5), ...(emailMd5 ? [emailMd5.toLowerCase()] : [])];
  const erased = await db.transaction().execute((trx) => findErased(trx, secretKey, [arrival], false));
  if (erased.size > 0) return 'erased';
  if (emailMd5s.length === 0) return undefined;

  const erasedMailbox = await db
    .selectFrom('boardErasedMailboxes')
    .select('hash')
    .where(isAnyOf('hash', mailboxHashes(secretKey, emailMd5s, identity)))
    .executeTakeFirst();
  if (erasedMailbox) return 'erased';
  return (await isDoNotContact(db, identity, emailMd5s)) ? 'do-not-contact' : undefined;
}

async function isDoNotContact(db: Db, { fullNames }: Identity, emailMd5s: string[]): Promise<boolean> {
  const { rows } = await sql<{ value: string }>`
    select value from people join contact_points on person_id = people.id
    where people.name_key = any(${[...fullNames]}) and do_not_contact and kind = 'email'
  `.execute(db);
  return rows.some(({ value }) => emailMd5s.includes(md5(value)));
}

export const boardPersonData: PersonDataHolder = {
  /** Monster's rows show a mailbox only as its MD5, which the pool's own erased keys cannot match. */
  async forget(trx, { record }, secretKey) {
    if (record.isSample) return;
    const identity = identityOf(record.sightings);
    const hashes = mailboxHashes(secretKey, [...identity.emails].map(md5), identity);
    await sql`
      insert into board_erased_mailboxes select unnest(${hashes}::text[]) on conflict do nothing
    `.execute(trx);
  },

  async describe(db, { sightings }) {
    const ids = sightings.map(({ id }) => id);
    const jobBoardProfiles = await db
      .selectFrom('boardProfiles')
      .select(['source', 'createdAt as openedAt'])
      .where(isAnyOf('sightingId', ids))
      .execute();
    return { jobBoardProfiles };
  },
};
