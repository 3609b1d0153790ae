// Who a search row is, as far as that can be told before paying to open it.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Db } from '../../../platform/database/schema';
import { shortNames, spellingsOf } from '../../../pool/people/erasing/first-layout';
import { looseTokens, strictTokens, tokensFor } from '../../../pool/people/erasing/name-tokens';
import { toNewSighting } from '../../../pool/people/merging/new-sighting';
import { isNameless, type Identity } from '../../../pool/people/merging/identity';
import { objectionTo } from '../../../pool/people/opt-outs/may-contact';
import type { PersonData } from '../../../pool/people/person-data';
import type { PersonDraft } from '../../../pool/people/person-draft';
import type { Services } from '../../../platform/services';
import type { SecretKey } from '../../../platform/environment/secret-key';
import type { LeftOut } from './ledger';

const md5 = (text: string): string => createHash('md5').update(text).digest('hex');

function mailboxHashes(secretKey: SecretKey, emailMd5s: string[], tokens: string[]): string[] {
  return emailMd5s.flatMap((email) =>
    tokens.map((token) => secretKey.sign('erased person', `md5 ${email} ${token}`)),
  );
}

/** By the same rules as the pool's own erased keys. Release 0.1.0 stored only the surname and initial. */
async function isErasedMailbox(
  { db, secretKey }: Services,
  emailMd5s: string[],
  row: Identity,
): Promise<boolean> {
  const hasAny = async (tokens: string[]): Promise<boolean> => {
    const hashes = mailboxHashes(secretKey, emailMd5s, tokens);
    return (
      (await db.selectFrom('boardErasedMailboxes').select('hash').where(isAnyOf('hash', hashes)).execute())
        .length > 0
    );
  };
  const isOwn = await hasAny(['own']);
  return (isOwn && isNameless(row)) || hasAny([...tokensFor(row, isOwn), ...shortNames(row)]);
}

/** Monster's rows show a mailbox only as its MD5. */
export async function whyLeftOut(
  services: Services,
  draft: PersonDraft,
  emailMd5 = '',
): Promise<LeftOut | undefined> {
  const { db } = services;
  const hidden = emailMd5 ? [emailMd5.toLowerCase()] : [];
  const emails = [...(draft.emails ?? []), ...(await withheldEmailsWith(db, hidden))];
  const objection = await objectionTo(services, { ...draft, emails });
  if (objection === 'do-not-contact' || objection === 'erased') return objection;

  const { identity } = toNewSighting(draft, 0, false);
  const md5s = [...[...identity.emails].map(md5), ...hidden];
  return md5s.length > 0 && (await isErasedMailbox(services, md5s, identity)) ? 'erased' : undefined;
}

async function withheldEmailsWith(db: Db, md5s: string[]): Promise<string[]> {
  if (md5s.length === 0) return [];
  const { rows } = await sql<{ value: string }>`
    select distinct value from contact_points
    where is_withheld and kind = 'email' and (md5(value) = any(${md5s}) or md5(key) = any(${md5s}))
  `.execute(db);
  return rows.map(({ value }) => value);
}

export const boardPersonData: PersonData = {
  erasureHashes: ['boardErasedMailboxes'],
  // The ledger has keyed hashes and sealed ids, and loses its sighting with the person.
  special: ['boardProfiles'],

  /** Monster's rows show a mailbox only as its MD5, which the pool's own erased keys cannot match. */
  async forget(trx, { record, identity, values }, secretKey) {
    if (record.isSample) return;
    const hashes = values.flatMap(({ kind, value, use, owners }) => {
      if (kind !== 'email') return [];
      const others = owners.map((owner) => owner.identity);
      const tokens = use === 'own' ? ['own', ...looseTokens(identity)] : strictTokens(identity, others);
      return mailboxHashes(secretKey, spellingsOf(value, identity).map(md5), tokens);
    });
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
