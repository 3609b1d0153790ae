import { DAY_MS, STAGE_CATEGORIES } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import { insertRows, type ColumnTypes } from '../../platform/database/insert-rows';
import type { Db, Tables, Trx } from '../../platform/database/schema';
import { LONG_WORK, schedulerOf } from '../../platform/database/slice-scheduler';
import { STANDS } from '../pipelines/events';
import { loadStages, stageOf } from '../pipelines/stages';
import { FIRST_SOURCE, IS_PLACED, PLACED_AT, RECRUITER_ID } from '../placements/attribution';
import { DIMENSIONS, SUM_COLUMNS, SUMS } from './measures';
import { SPAN_DAYS } from './spans';
import { PLACED, stepsOf } from './steps-of';

type StoredStep = Tables['funnelSteps'];

const BATCH_SIZE = 100;

const STEP_COLUMNS: ColumnTypes<StoredStep> = {
  entryId: 'integer',
  rank: 'smallint',
  reachedAt: 'timestamptz',
  jobOrderId: 'integer',
  recruiterId: 'integer',
  source: 'text',
  wentOn: 'boolean',
  isHere: 'boolean',
  isRejected: 'boolean',
  seconds: 'integer',
  fee: 'numeric',
  currency: 'text',
};

/** Brings steps and totals up to all that was committed before the call, in turns with other work. */
export async function refreshSteps(
  db: Db,
  { signal, batchSize = BATCH_SIZE }: { signal?: AbortSignal; batchSize?: number } = {},
): Promise<void> {
  const newest = await db
    .selectFrom('staleEntries')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!newest) return;
  for (let turn = 0, cleared = batchSize; cleared === batchSize; turn++) {
    signal?.throwIfAborted();
    cleared = await schedulerOf(db).take(turn === 0 ? 0 : LONG_WORK, () =>
      db.transaction().execute((trx) => refreshBatch(trx, newest.id, batchSize)),
    );
  }
}

async function refreshBatch(trx: Trx, lastId: number, size: number): Promise<number> {
  await lockSteps(trx);
  const { rows } = await sql<{ entryId: number }>`
    delete from stale_entries
    where id = any(array(select id from stale_entries where id <= ${lastId} order by id limit ${size}))
    returning entry_id
  `.execute(trx);
  const entryIds = [...new Set(rows.map(({ entryId }) => entryId))];
  const steps = await workOutSteps(trx, entryIds);
  await deleteSteps(trx, entryIds);
  await changeSteps(trx, insertRows('funnelSteps', STEP_COLUMNS, steps), 1);
  return rows.length;
}

/** One writer at a time, across processes. Everything is found by key, which stale statistics must not hide. */
export async function lockSteps(trx: Trx): Promise<void> {
  await sql`
    select pg_advisory_xact_lock(hashtext('sourcedesk funnel')),
      set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)
  `.execute(trx);
}

export function deleteSteps(trx: Trx, entryIds: number[]): Promise<void> {
  return changeSteps(trx, sql`delete from funnel_steps where entry_id = any(${entryIds})`, -1);
}

/** Runs an insert or delete of steps, and adds them to the totals or takes them off. */
async function changeSteps(trx: Trx, statement: RawBuilder<unknown>, sign: 1 | -1): Promise<void> {
  const keys = Object.entries(DIMENSIONS).map(([name, key]) => sql`(${sql.lit(name)}, ${key})`);
  await sql`
    with step as (${statement} returning *)
    insert into funnel_totals as total (dimension, days, span, key, rank, ${SUM_COLUMNS})
    select dimension, days, floor(date_part('epoch', reached_at) / (days * ${sql.lit(DAY_MS / 1000)})), key, rank,
      ${sql.join(SUMS.map(({ ofStep }) => sql`${sql.lit(sign)} * sum(${ofStep})`))}
    from step, unnest(${SPAN_DAYS}::integer[]) as days, lateral (values ${sql.join(keys)}) as keys (dimension, key)
    where rank < ${sql.lit(PLACED)}
    group by 1, 2, 3, 4, 5 order by 1, 2, 3, 4, 5
    on conflict (dimension, days, span, key, rank) do update
    set ${sql.join(SUMS.map(({ column }) => sql`${column} = total.${column} + excluded.${column}`))}
  `.execute(trx);
}

type LoadedEntry = Pick<
  StoredStep,
  'entryId' | 'jobOrderId' | 'recruiterId' | 'source' | 'fee' | 'currency'
> & {
  stage: string;
  isRejected: boolean;
  movedAt: Date;
  placedAt: Date | null;
  moves: [from: string | null, to: string, at: string][];
};

async function workOutSteps(trx: Trx, entryIds: number[]): Promise<StoredStep[]> {
  const { rows } = await sql<LoadedEntry>`
    select id as entry_id, job_order_id, ${RECRUITER_ID} as recruiter_id, ${FIRST_SOURCE} as source, fee, currency,
      stage, rejected_by is not null as is_rejected, moved_at, case when ${IS_PLACED} then ${PLACED_AT} end as placed_at, (
        select coalesce(json_agg(json_build_array(from_stage, stage, created_at) order by created_at, id), '[]')
        from pipeline_events where entry_id = pipeline_entries.id and kind in ('added', 'moved') and ${STANDS}
      ) as moves
    from pipeline_entries left join lateral (
      select fee, currency from placement_terms where entry_id = id and fee is not null limit 1
    ) as terms on true
    where id = any(${entryIds})
  `.execute(trx);
  const stages = await loadStages(trx);
  const rankOf = (key: string): number => STAGE_CATEGORIES.indexOf(stageOf(stages, key).category);

  return rows.flatMap(({ stage, isRejected, movedAt, placedAt, moves, ...entry }) =>
    stepsOf({
      moves: moves.map(([from, to, at]) => ({
        from: from === null ? null : rankOf(from),
        to: rankOf(to),
        at: Date.parse(at),
      })),
      rank: rankOf(stage),
      movedAt: movedAt.getTime(),
      placedAt: placedAt?.getTime() ?? null,
      isRejected,
    }).map((step) => ({ ...entry, ...step, ...(step.rank < PLACED && { fee: null, currency: null }) })),
  );
}
