import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { copyEmptyDatabase } from '../processes/empty-database';

/** An empty database, as the settings that point at it: embedded, or with TEST_DATABASE=postgres on a real server. */
export async function createTestDatabase(dataDir: string): Promise<Record<string, string>> {
  const { TEST_POSTGRES_URL } = process.env;
  if (!TEST_POSTGRES_URL) {
    copyEmptyDatabase(dataDir);
    return { EMBEDDED_FSYNC: 'false' };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new Client(TEST_POSTGRES_URL);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return { DATABASE_URL: new URL(name, TEST_POSTGRES_URL).href };
}
