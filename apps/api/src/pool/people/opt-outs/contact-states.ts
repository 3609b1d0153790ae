import { sql } from 'kysely';
import { PREPARED } from '../../../platform/database/prepared-reads';
import type { Db } from '../../../platform/database/schema';

/** How the pool holds one contact key. */
export interface ContactState {
  /** Under every record that has it. A family's or an agency's mailbox stays open for its other users. */
  isWithheld: boolean;
  isAnywhereWithheld: boolean;
  /** Someone has it who is not from the sample data. */
  isReal: boolean;
}

const HELD = sql`select from contact_points where key = wanted.key and not is_removed`;
const BY_REAL_PERSON = sql`not (select is_sample from people where id = person_id)`;
const IS_ANYWHERE_WITHHELD = sql`exists (select from contact_points where key = wanted.key and is_withheld offset 0)`;
const IS_WITHHELD = sql`case when ${IS_ANYWHERE_WITHHELD}
  then not exists (${HELD} and not is_withheld and ${BY_REAL_PERSON} offset 0) else false end`;

/** Keys that nobody has are left out. */
export async function contactStates(db: Db, keys: string[]): Promise<Map<string, ContactState>> {
  if (keys.length === 0) return new Map();
  const { rows } = await sql<ContactState & { key: string }>`
    select key, ${IS_WITHHELD} as is_withheld, ${IS_ANYWHERE_WITHHELD} as is_anywhere_withheld,
      exists (${HELD} and ${BY_REAL_PERSON} offset 0) as is_real
    from unnest(${[...new Set(keys)]}::text[]) as wanted (key)
    where exists (${HELD} offset 0) or ${IS_ANYWHERE_WITHHELD}
  `.execute(db);
  return new Map(rows.map(({ key, ...state }) => [key, state]));
}

/** Leaves out the address that a user signs in with, which colleagues know and admins must be able to read. */
export async function withheldAmong(db: Db, keys: string[]): Promise<Set<string>> {
  if (keys.length === 0) return new Set();
  const { rows } = await sql<{ key: string }>`
    select ${PREPARED} key from unnest(${[...new Set(keys)]}::text[]) as wanted (key)
    where ${IS_WITHHELD} and key not in (select lower(email) from users)
  `.execute(db);
  return new Set(rows.map(({ key }) => key));
}
