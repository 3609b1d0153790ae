import { ok, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { isRunning, type Batch, type BatchPage, type Created } from '@sourcedesk/contracts';
import Papa from 'papaparse';
import type { FictionalPerson } from '../../simulators/kit/fictional-people';
import type { BenchServer } from '../import/start-server';

const POLL_MS = 100;

export const secondsSince = (start: number): number => (performance.now() - start) / 1000;

export const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

export function option(name: string): string | undefined {
  const { values } = parseArgs({ strict: false, options: { [name]: { type: 'string' } } });
  return values[name] as string | undefined;
}

export function chosenDatabases(): string[] {
  const databases = ['embedded', 'postgres'].filter((name) => name === (option('database') ?? name));
  ok(databases.length > 0, '--database takes embedded or postgres.');
  return databases;
}

export function formWith(rows: object[], fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  form.append('file', new Blob([Papa.unparse(rows)]), 'people.csv');
  return form;
}

/** Timed from the start of the upload until the list says that it has ended. */
export async function runBatch(
  server: BenchServer,
  people: FictionalPerson[],
  cacheOnly: boolean,
): Promise<{ batch: Batch; seconds: number }> {
  const rows = people.map(({ name, title, company, profileUrl }) => ({
    name,
    title,
    company,
    LinkedIn: profileUrl,
  }));
  const form = formWith(rows, { name: 'Benchmark', cacheOnly: String(cacheOnly) });
  const started = performance.now();
  await server.call<Created>('/api/bulk-leads', form);
  for (;;) {
    await sleep(POLL_MS);
    const [batch] = (await server.call<BatchPage>('/api/bulk-leads/all')).searches;
    if (!batch || isRunning(batch.status)) continue;
    strictEqual(batch.status, 'completed', batch.statusDetail ?? '');
    return { batch, seconds: secondsSince(started) };
  }
}

/** The baseline: what a script would do, one call to the look-up for each row in turn. Gives each first email. */
export async function lookUpOneByOne(server: BenchServer, people: FictionalPerson[]): Promise<string[]> {
  const emails: string[] = [];
  for (const { profileUrl: linkedInUrl } of people) {
    const body = new Blob([JSON.stringify({ linkedInUrl })], { type: 'application/json' });
    const [record] = await server.call<{ Email1?: string }[]>('/api/2.0/linkify/search-contact', body);
    emails.push(record?.Email1 ?? '');
  }
  return emails;
}
