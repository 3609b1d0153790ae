import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/database/schema';
import { belongsTo, type ReportScope } from './report-scope';

/** Of a reply's copies, the one in the mailbox whose mail it answers ranks highest, and then the first. */
const rankOf = (copy: string): RawBuilder<unknown> => sql`(exists (
  select from mail_messages as ours
  where ours.mailbox_id = ${sql.ref(`${copy}.mailboxId`)} and ours.direction = 'out' and (
    ours.message_id = any(${sql.ref(`${copy}.referenceIds`)})
    or ours.provider_message_id = any(${sql.ref(`${copy}.referenceIds`)})
  )
), -${sql.ref(`${copy}.id`)})`;

/** Each kind of record as rows of: when, whose, from where, with what outcome, and how many. */
const RECORDS = {
  campaigns: sql`select created_at, owner_id, source, status, 1 from campaigns where source <> 'pool'`,
  // Counted as they arrive, so the report never reads the pool itself.
  people: sql`
    select seen_at, user_id, case when kind = 'vendor' then label else '' end, kind, people_added
    from sources where people_added > 0 and kind <> 'sample'`,
  lookups: sql`
    select created_at, user_id, source,
      case when not was_remembered then outcome when outcome = 'found' then 'reused-find' else 'reused-miss' end, 1
    from lookup_outcomes`,
  verifications: sql`select created_at, user_id, '', status, 1 from email_verifications`,
  // An unconfirmed mail has probably gone, and a sequence's own figures count it too.
  mails: sql`
    select sent_at, owner_id, '', '', 1 from mail_messages as mail join mailboxes on mailboxes.id = mailbox_id
    where mail.state in ('sent', 'unconfirmed') and kind in ('sequence', 'single', 'answer')`,
  // A reply to two colleagues is stored for each, and counts once.
  replies: sql`
    select sent_at, owner_id, '', '', 1 from mail_messages as mail join mailboxes on mailboxes.id = mailbox_id
    where kind = 'reply' and is_from_person and not exists (
      select from mail_messages as twin
      where twin.message_id = mail.message_id and twin.id <> mail.id and twin.kind = 'reply' and twin.is_from_person
        and ${rankOf('twin')} > ${rankOf('mail')}
    )`,
  invitations: sql`select attempted_at, owner_id, '', status, 1 from invitations where status in ('sent', 'accepted')`,
};

export interface Tally {
  /** Which of the edges it falls after, from 0. */
  span: number;
  userId: number | null;
  source: string;
  outcome: string;
  count: number;
}

export type Tallies = Record<keyof typeof RECORDS, Tally[]>;

/** One scan of each table, between the first edge and the last. */
export async function countRecords(db: Db, edges: Date[], userId: number | undefined): Promise<Tallies> {
  async function count(kind: keyof Tallies): Promise<Tally[]> {
    const { rows } = await sql<Tally>`
      select width_bucket(at, ${edges}::timestamptz[]) - 1 as span, user_id, source, outcome, sum(amount)::integer as count
      from (${RECORDS[kind]}) as records (at, user_id, source, outcome, amount)
      where at >= ${edges[0]} and at < ${edges.at(-1)} and ${belongsTo(userId)}
      group by 1, 2, 3, 4
    `.execute(db);
    return rows;
  }
  // In turn, so that other requests get the embedded database's one connection in between.
  return {
    campaigns: await count('campaigns'),
    people: await count('people'),
    lookups: await count('lookups'),
    verifications: await count('verifications'),
    mails: await count('mails'),
    replies: await count('replies'),
    invitations: await count('invitations'),
  };
}

export interface VendorTally {
  vendor: string;
  calls: number;
  failures: number;
  credits: number;
}

export async function countUsage(db: Db, { start, end, userId }: ReportScope): Promise<VendorTally[]> {
  const { rows } = await sql<VendorTally>`
    select vendor, sum(calls)::float8 as calls, sum(failures)::float8 as failures, sum(credits)::float8 as credits
    from vendor_usage where hour >= ${start} and hour < ${end} and ${belongsTo(userId)}
    group by vendor having sum(calls) > 0 order by calls desc, vendor
  `.execute(db);
  return rows;
}
