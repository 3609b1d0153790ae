import type { Logger } from 'pino';

/** Several renewals fit in the shortest lease, so the next makes up for one that fails. */
const RENEW_EVERY_MS = 2500;

/** Keeps a lease in the database alive for as long as `work` waits on something outside. */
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
