import { Pool } from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '../settings/startup-error';
import type { Connection } from './connection';

export async function connectToPostgres(connectionString: string, log: Logger): Promise<Connection> {
  const pool = new Pool({ connectionString, max: 10, connectionTimeoutMillis: 30_000 });
  // Without listeners a dropped connection ends the process. The pool opens a new one by itself.
  pool.on('error', (err) => log.warn({ err }, 'A database connection dropped'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot reach the database in DATABASE_URL: ${message || String(code)}`);
  }
  return { pool, queueOptions: { connectionString, max: 4 }, close: () => pool.end() };
}
