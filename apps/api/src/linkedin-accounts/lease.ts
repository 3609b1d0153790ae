import { sql } from 'kysely';
import type { Logger } from 'pino';

/** Short, so that the work of a process that died is taken over soon. A living worker keeps renewing it. */
export const LEASE_MS = 10_000;
const RENEW_EVERY_MS = LEASE_MS / 4;

/** By the database's clock, which all workers share. */
export const LEASE_END = sql<Date>`clock_timestamp() + make_interval(secs => ${LEASE_MS / 1000})`;

export async function whileRenewing<Result>(
  log: Logger,
  renew: () => Promise<unknown>,
  work: () => Promise<Result>,
): Promise<Result> {
  const timer = setInterval(() => {
    renew().catch((err: unknown) => log.warn({ err }, 'A lease could not be renewed'));
  }, RENEW_EVERY_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
