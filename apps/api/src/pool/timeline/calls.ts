import type { CallOutcome, User } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../platform/database/schema';
import { fillingsOf } from '../../platform/feature';
import { HttpError } from '../../platform/http/http-error';
import type { Services } from '../../platform/services';
import { requirePresentId } from '../people/merging/present-ids';
import { mayDelete } from '../people/notes';
import { changePool } from '../people/records/lock-pool';
import type { ContactHistory } from './last-contacts';
import type { EventSource } from './load-timeline';

export interface LoggedCall {
  id: number;
  personId: number;
  authorId: number;
  outcome: CallOutcome;
  /** The job on whose page it was logged. */
  jobOrderId?: number;
}

/** What follows from a call. Each hook runs in the transaction that makes the change, under the pool's lock. */
export interface CallWork {
  onLogged(trx: Trx, services: Services, call: LoggedCall): Promise<void>;
  beforeDelete(trx: Trx, services: Services, callId: number, userId: number): Promise<void>;
}

declare module '../../platform/feature' {
  interface ExtensionPoints {
    callWork: CallWork;
  }
}

const OUTCOME_TEXTS: Record<CallOutcome, string> = {
  spoke: 'Spoke by phone',
  voicemail: 'Left a voicemail',
  'no-answer': 'Called, with no answer',
  'wrong-number': 'Called a wrong number',
};

/** It records what has happened, so Do not contact does not refuse it: the call may be the one in which they asked. */
export function logCall(
  services: Services,
  id: number,
  user: User,
  { jobOrderId, ...call }: { outcome: CallOutcome; note: string; jobOrderId?: number },
): Promise<{ id: number }> {
  // The lock keeps a merge from deleting the person between their calls being moved and this one being added.
  return changePool(services.db, async (trx) => {
    const personId = await requirePresentId(trx, id);
    const logged = await trx
      .insertInto('calls')
      // The transaction's own time is from before it waited for the lock.
      .values({ ...call, personId, authorId: user.id, createdAt: sql`statement_timestamp()` })
      .returning(['id', 'personId', 'authorId', 'outcome'])
      .executeTakeFirstOrThrow();
    for (const work of fillingsOf(services, 'callWork'))
      await work.onLogged(trx, services, { ...logged, jobOrderId });
    return { id: logged.id };
  });
}

export async function deleteCall(
  services: Services,
  personId: number,
  callId: number,
  user: User,
): Promise<void> {
  const { db } = services;
  const call = await db
    .selectFrom('calls')
    .select('authorId')
    .where((eb) => eb.and({ id: callId, personId }))
    .executeTakeFirst();
  if (!call) throw new HttpError(404, 'That call does not exist. It may have been deleted already.');
  if (!mayDelete(user, call.authorId)) {
    throw new HttpError(403, 'Only whoever logged a call, or an admin, can delete it.');
  }
  await changePool(db, async (trx) => {
    for (const work of fillingsOf(services, 'callWork'))
      await work.beforeDelete(trx, services, callId, user.id);
    await trx.deleteFrom('calls').where('id', '=', callId).execute();
  });
}

export const callEvents: EventSource = async (db, personId, user) => {
  const calls = await db
    .selectFrom('calls')
    .innerJoin('users', 'users.id', 'authorId')
    .select(['calls.id', 'outcome', 'note', 'authorId', 'firstName as by', 'calls.createdAt as at'])
    .where('personId', '=', personId)
    .execute();
  return calls.map(({ outcome, note, authorId, ...call }) => ({
    ...call,
    kind: 'call',
    text: [OUTCOME_TEXTS[outcome], note].filter(Boolean).join('\n'),
    deletePath: mayDelete(user, authorId) ? `/api/candidates/${personId}/calls/${call.id}` : undefined,
  }));
};

/** A wrong number reached someone else. */
export const callHistory: ContactHistory = (db) =>
  db
    .selectFrom('calls')
    .select(['personId', 'authorId as userId', 'createdAt as at'])
    .select(sql<string>`${JSON.stringify(OUTCOME_TEXTS)}::jsonb ->> outcome`.as('how'))
    .where('outcome', '<>', 'wrong-number');
