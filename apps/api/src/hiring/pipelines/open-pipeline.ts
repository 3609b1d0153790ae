import type { PersonNotice, Stage } from '@sourcedesk/contracts';
import { sql, type Selectable } from 'kysely';
import { isAnyOf } from '../../platform/database/bulk-sql';
import type { Db, Tables, Trx } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import { HttpError } from '../../platform/http/http-error';
import { presentIdOf } from '../../pool/people/merging/present-ids';
import { requireJobOrder, type StoredJobOrder } from '../job-orders/require-job-order';
import { loadStages } from './stages';

/** A recruiter, or whoever answered on a client's link. */
export type Actor = { userId: number } | { clientName: string | null };

/** One job's pipeline, held by one actor until the transaction ends. */
export interface Pipeline {
  trx: Trx;
  services: Services;
  job: StoredJobOrder;
  stages: Stage[];
  actor: Actor;
}

export type Entry = Selectable<Tables['pipelineEntries']> & { name: string };

export const NOT_IN_JOB = 'Not in this job. They may have been taken out or erased.';

/** Call it inside `changePool`, so that no merge combines two entries while one of them changes. */
export async function openPipeline(
  trx: Trx,
  services: Services,
  jobOrderId: number,
  actor: Actor,
): Promise<Pipeline> {
  const job = await requireJobOrder(trx, jobOrderId, { lock: true });
  return { trx, services, job, stages: await loadStages(trx), actor };
}

export function requireNotClosed({ job }: Pipeline, action: string): void {
  if (job.status === 'closed') throw new HttpError(409, `This job is closed. Reopen it to ${action}.`);
}

/** By the id that was asked for, which may have been merged away since. */
export async function findEntries(
  db: Db,
  jobOrderId: number,
  personIds: number[],
): Promise<Map<number, Entry>> {
  const { rows } = await sql<Entry & { askedId: number }>`
    select wanted.id as asked_id, entry.*, (select name from people where id = entry.person_id)
    from unnest(${personIds}::integer[]) as wanted (id), lateral (
      select * from pipeline_entries where job_order_id = ${jobOrderId}
        and person_id = ${presentIdOf('wanted.id')}
      limit 1
    ) as entry
  `.execute(db);
  return new Map(rows.map(({ askedId, ...entry }) => [askedId, entry]));
}

/** The entries of these people, each once, and a notice for everyone who has none. */
export async function sortOutEntries(
  { trx, job }: Pipeline,
  personIds: number[],
): Promise<{ entries: (Entry & { askedId: number })[]; skipped: PersonNotice[] }> {
  const found = await findEntries(trx, job.id, personIds);
  const entries = new Map([...found].map(([askedId, entry]) => [entry.id, { ...entry, askedId }]));
  const missing = [...new Set(personIds)].filter((id) => !found.has(id));
  const people = await trx
    .selectFrom('people')
    .select(['id', 'name'])
    .where(isAnyOf('id', missing))
    .execute();
  const names = new Map(people.map(({ id, name }) => [id, name]));
  return {
    entries: [...entries.values()],
    skipped: missing.map((personId) => ({ personId, name: names.get(personId) ?? '', reason: NOT_IN_JOB })),
  };
}

export const noticeOf = (
  { personId, name }: Pick<Entry, 'personId' | 'name'>,
  reason: string,
): PersonNotice => ({
  personId,
  name,
  reason,
});
