import { sql } from 'kysely';

/** Short, so that the work of a process that died is taken over soon. A living worker keeps renewing it. */
export const LEASE_MS = 10_000;

/** By the database's clock, which all workers share. */
export const LEASE_END = sql<Date>`clock_timestamp() + make_interval(secs => ${LEASE_MS / 1000})`;
