import { DAY_MS, HOUR_MS, type SignInMethod, type User } from '@sourcedesk/contracts';
import type { FastifyRequest } from 'fastify';
import { PREPARED } from '../database/prepared-reads';
import type { Db } from '../database/schema';
import { HttpError } from '../http/http-error';
import type { Services } from '../services';
import { hashOf, newToken } from '../tokens';
import { noteUse } from './last-use';
import { toUser, USER_COLUMNS } from './users';

/** A provider does not tell us when it shuts someone out, so it is asked again each working day. */
const SESSION_MS: Record<SignInMethod, number> = { password: 14 * DAY_MS, sso: 12 * HOUR_MS };

interface Visit {
  userAgent: string | null;
  address: string;
  lastSeenAt: Date;
}

export type SessionStart = Visit & { method: SignInMethod };

const visitOf = ({ headers, ip }: FastifyRequest): Visit => ({
  userAgent: headers['user-agent']?.slice(0, 500) ?? null,
  address: ip,
  lastSeenAt: new Date(),
});

export const startedBy = (method: SignInMethod, request: FastifyRequest): SessionStart => ({
  method,
  ...visitOf(request),
});

/** Returns the new session's token. */
export async function openSession(db: Db, userId: number, start?: SessionStart): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + SESSION_MS[start?.method ?? 'password']);
  await db
    .insertInto('sessions')
    .values({ ...start, tokenHash: hashOf(token), userId, expiresAt })
    .execute();
  return token;
}

/** Also records where and when the session was seen. */
export async function findSessionUser(
  services: Services,
  request: FastifyRequest,
  token: string,
): Promise<User | undefined> {
  const { db } = services;
  const row = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select([...USER_COLUMNS, 'lastSeenAt'])
    .where('tokenHash', '=', hashOf(token))
    .where('expiresAt', '>', new Date())
    .modifyFront(PREPARED)
    .executeTakeFirst();
  if (!row) return undefined;
  await noteUse(services, row.lastSeenAt, () =>
    db.updateTable('sessions').set(visitOf(request)).where('tokenHash', '=', hashOf(token)).execute(),
  );
  return toUser(row);
}

export const sessionEnded = (): HttpError =>
  new HttpError(401, 'Your session has ended. Please sign in again.');

export async function isOpen(db: Db, token: string): Promise<boolean> {
  const session = await db
    .selectFrom('sessions')
    .select('id')
    .where('tokenHash', '=', hashOf(token))
    .executeTakeFirst();
  return session !== undefined;
}

export async function endSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('tokenHash', '=', hashOf(token)).execute();
}

/** A plugin's ticket belongs to the session that asked for it, and goes with it. */
export async function endSessionsOf(db: Db, userId: number): Promise<void> {
  await db.deleteFrom('sessions').where('userId', '=', userId).execute();
}
