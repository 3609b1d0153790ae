import type { Pool } from 'pg';
import type { ConstructorOptions } from 'pg-boss';

/** All that differs between the embedded database and a PostgreSQL server. */
export interface Connection {
  pool: Pool;
  /** How the job queue reaches the same database. */
  queueOptions: ConstructorOptions;
  close(): Promise<void>;
}
