import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';

/** An empty database, as the settings that point at it: embedded, or with TEST_DATABASE=postgres on a real server. */
export async function createTestDatabase(dataDir: string): Promise<Record<string, string>> {
  const { TEST_POSTGRES_URL, TEST_EMBEDDED_TEMPLATE } = process.env;
  if (!TEST_POSTGRES_URL) {
    cpSync(TEST_EMBEDDED_TEMPLATE, join(dataDir, 'database'), { recursive: true });
    return {};
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new Client(TEST_POSTGRES_URL);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return { DATABASE_URL: new URL(name, TEST_POSTGRES_URL).href };
}
