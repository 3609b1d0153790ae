import { RECENCY_RANGES, type LastContact } from '@sourcedesk/contracts';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { PREPARED } from '../../platform/database/prepared-reads';
import type { Db } from '../../platform/database/schema';
import { fillingsOf } from '../../platform/feature';
import type { Services } from '../../platform/services';
import type { FacetDefinition } from '../search/facets/facet';
import { listing, recencyOf } from '../search/facets/ranges';

/**
 * A select of every time that a user reached out to anyone, with these four columns in any order. It is filtered by
 * `personId`, which needs an index.
 */
export type ContactHistory = (
  db: Db,
) => Expression<{ personId: number | null; userId: number; at: Date | null; how: string }>;

declare module '../../platform/feature' {
  interface ExtensionPoints {
    contactHistory: ContactHistory[];
  }
}

/** One statement for a page of people. Those whom nobody has contacted are left out. */
export async function findLastContacts(services: Services, ids: number[]): Promise<LastContact[]> {
  const { db } = services;
  const { rows } = await sql<Omit<LastContact, 'at'> & { at: Date }>`
    select ${PREPARED} wanted.id as person_id, latest.at, latest.how, users.first_name as by
    from unnest(${[...new Set(ids)]}::integer[]) as wanted (id)
    left join lateral (select person_id from merges where absorbed_id = wanted.id limit 1) as merged on true
    join lateral (
      select * from (${everyContact(services)}) as contacts
      where contacts.person_id = coalesce(merged.person_id, wanted.id) and at is not null
      order by at desc limit 1
    ) as latest on true
    join users on users.id = latest.user_id
  `.execute(db);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

export function lastContactedFacet(services: Pick<Services, 'db' | 'features'>): FacetDefinition {
  return {
    name: 'lastContacted',
    select: (isWanted) => sql`
      select person_id, ${recencyOf(sql`max(at)`)} as value from (${everyContact(services)}) as contacts
      where ${isWanted} and at is not null group by person_id`,
    ...listing(RECENCY_RANGES),
  };
}

function everyContact(services: Pick<Services, 'db' | 'features'>): RawBuilder<unknown> {
  const histories = fillingsOf(services, 'contactHistory').map(
    (history) => sql`select person_id, user_id, at, how from ${history(services.db)} as history`,
  );
  return sql.join(histories, sql` union all `);
}
