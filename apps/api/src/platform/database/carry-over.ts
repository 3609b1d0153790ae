import { RUNNING_STATUSES, type User } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Trx } from './schema';
import type { Services } from '../services';

declare module '../feature' {
  interface ExtensionPoints {
    /** What a restore carries over from the database that it replaces. */
    carryOvers: CarryOver[];
    /** Runs in a restore's transaction. The world has gone on since the backup: nothing may be sent twice. */
    afterRestore: (trx: Trx, services: Services) => Promise<unknown>;
  }
}

/** One kind of "no" that the replaced database may hold and the backup not. */
export interface CarryOver {
  /** Names the count in the restore's report. */
  label: string;
  /** Run on the replaced database. That may be any release's, so use only columns that 0.1.0 has. */
  keep: string | ((trx: Trx, services: Services) => Promise<string>);
  /** For a table that came after 0.1.0: a database without it has nothing to keep. */
  needsTable?: string;
  /** It is about people outside the company, and so holds whichever database heard it, and whenever. */
  isUniversal?: true;
  /** Run on the restored data, at today's schema. Gives how many things it changed. */
  apply(trx: Trx, kept: Kept, services: Services): Promise<number>;
}

/** A table of the rows that `keep` gave, under the alias `kept`. */
export type Kept = RawBuilder<unknown>;

/** For a column that came after 0.1.0. Null where the table lacks it. */
export const ifPresent = (table: string, column: string, type: string): string =>
  `(to_jsonb(${table}) ->> '${column}')::${type} as ${column}`;

/** The user who did something, or else the first admin, since that user may be newer than the backup. */
export const userOrFirst = (id: string): RawBuilder<number> =>
  sql`coalesce((select id from users where id = ${sql.ref(id)}), (select min(id) from users))`;

export async function hasTable(trx: Trx, table: string): Promise<boolean> {
  return (await sql`select where to_regclass(${table}) is not null`.execute(trx)).rows.length > 0;
}

export async function countChanged(trx: Trx, statement: RawBuilder<unknown>): Promise<number> {
  return Number((await statement.execute(trx)).numAffectedRows ?? 0);
}

/** Work that was cancelled since the backup, or deleted: that comes back, which may be what the restore is for, but does not run on. */
export function stoppedWork(
  label: string,
  table: string,
  cancel: (services: Services, owner: User, id: number) => Promise<unknown>,
): CarryOver {
  return {
    label,
    keep: `select id, created_at from ${table} where status <> 'cancelled'`,
    async apply(trx, kept, services) {
      const { rows } = await sql<{ id: number; owner: User }>`
        select work.id, json_build_object('id', users.id, 'email', email, 'role', role) as owner
        from ${sql.table(table)} as work join users on users.id = owner_id
        where work.status = any(${RUNNING_STATUSES}) and (work.id, work.created_at) not in (select id, created_at from ${kept})
      `.execute(trx);
      for (const { id, owner } of rows) await cancel({ ...services, db: trx }, owner, id);
      return rows.length;
    },
  };
}
