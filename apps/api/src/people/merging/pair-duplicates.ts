import { DUPLICATE_REASONS, type DuplicateReason } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import { asJson, isAnyOf } from '../../database/bulk-sql';
import type { Trx } from '../../database/schema';
import type { Separation } from './separations';

const NEIGHBOURS = sql.lit(2);

const strengthOf = (reason: DuplicateReason): RawBuilder<number> =>
  sql.lit(DUPLICATE_REASONS.indexOf(reason));

export async function unpairDuplicates(trx: Trx, ids: number[]): Promise<void> {
  for (const side of ['personId', 'otherId']) {
    await trx.deleteFrom('possibleDuplicates').where(isAnyOf(side, ids)).execute();
  }
}

/**
 * Lists whom these unpaired people may be duplicates of. Among all who share a value, each is paired only with
 * their nearest neighbours by name, so a switchboard number gives a chain of pairs and not every pair.
 */
export async function pairDuplicates(trx: Trx, ids: number[], separations: Separation[]): Promise<void> {
  await sql`
    -- Most values are one person's alone, which one look-up shows. "offset 0" keeps it a look-up.
    with shared as materialized (
      select * from contact_points own
      where person_id = any(${ids}) and not is_removed
        and exists (select from contact_points where value = own.value and person_id <> own.person_id offset 0)
    ), alike as (
      select own.person_id, other.person_id as other_id,
        case own.kind when 'email' then ${strengthOf('email')} when 'phone' then ${strengthOf('phone')}
          else ${strengthOf('profile')} end as strength
      from shared own, lateral (
        (select person_id, is_removed from contact_points
          where value = own.value and (name_key, person_id) < (own.name_key, own.person_id)
          order by name_key desc, person_id desc limit ${NEIGHBOURS})
        union all
        (select person_id, is_removed from contact_points
          where value = own.value and (name_key, person_id) > (own.name_key, own.person_id)
          order by name_key, person_id limit ${NEIGHBOURS})
      ) other
      where not other.is_removed
      union all
      select own.id, other.id, ${strengthOf('name')}
      from people own, lateral (
        (select id from people where name_key = own.name_key and (name_key, id) < (own.name_key, own.id)
          order by id desc limit ${NEIGHBOURS})
        union all
        (select id from people where name_key = own.name_key and (name_key, id) > (own.name_key, own.id)
          order by id limit ${NEIGHBOURS})
      ) other
      where own.id = any(${ids})
    ), pairs as (
      select least(person_id, other_id) as person_id, greatest(person_id, other_id) as other_id, min(strength)
      from alike group by 1, 2
    )
    insert into possible_duplicates
    select * from pairs
    where (select is_sample from people where id = person_id) = (select is_sample from people where id = other_id)
      and (person_id, other_id) not in (
        select least("personId", "otherId"), greatest("personId", "otherId")
        from json_to_recordset(${asJson(separations)}) as apart ("personId" integer, "otherId" integer)
      )
  `.execute(trx);
}
