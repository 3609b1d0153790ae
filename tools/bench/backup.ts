// Times the built `sourcedesk backup` and `restore`, through a company's move from the embedded database to
// PostgreSQL. Options: --size=20000.
import { ok } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { signInTo, type CallApi } from '../processes/api-session';
import { startPostgres } from '../processes/postgres-server';
import { runSourcedesk, startSourcedesk } from '../processes/sourcedesk-process';
import { generateCsv } from './import/generate-csv';

const ADMIN = { email: 'bench@example.com', password: randomUUID() };
const REPORT_USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

export default async function benchmarkBackup(): Promise<void> {
  const { values } = parseArgs({ strict: false, options: { size: { type: 'string' } } });
  const folder = mkdtempSync(join(tmpdir(), 'sourcedesk-bench-'));
  const file = join(folder, 'backup');
  const embedded = { SECRET_KEY: randomUUID(), DATA_DIR: join(folder, 'data') };
  const postgres = await startPostgres();
  const onPostgres = { ...embedded, DATABASE_URL: postgres.url };
  const admin = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
  const server = await startSourcedesk({ ...embedded, ...admin, PORT: '0' });
  try {
    const { call } = await signInTo(server.url, ADMIN);
    await fill(call, Number(values.size ?? 20_000));
    const backingUp = measure('Back up embedded, server running', ['backup', file], embedded);
    console.log(
      `  The slowest request meanwhile took ${(await slowestDuring(backingUp, call)).toFixed(0)} ms.`,
    );
    console.log(`  The file has ${(statSync(file).size / 1e6).toFixed(1)} MB.`);
    await call('DELETE', '/api/candidates/1');
    await server.stop();

    await measure('Restore over embedded, one erasure', ['restore', file, '--force'], embedded);
    await measure('Back up embedded, server stopped', ['backup', file], embedded);
    await measure('Restore into PostgreSQL', ['restore', file], onPostgres);
    await measure('Back up PostgreSQL', ['backup', file], onPostgres);
  } finally {
    await server.stop();
    postgres.stop();
    rmSync(folder, { recursive: true });
  }
}

async function fill(call: CallApi, rows: number): Promise<void> {
  const { file, people } = generateCsv(rows);
  console.log(`Importing ${people.toLocaleString('en-US')} people…`);
  const form = new FormData();
  form.append('file', file, 'people.csv');
  const { id } = await call<{ id: number }>('POST', '/api/candidates/import', form);
  while ((await call<{ rows: number }>('GET', `/api/imports/${id}`)).rows < rows) await sleep(500);
}

async function measure(title: string, args: string[], settings: Record<string, string>): Promise<void> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const start = performance.now();
  const run = await runSourcedesk(args, { ...settings, NODE_OPTIONS });
  ok(run.ok, run.output);
  const seconds = (performance.now() - start) / 1000;
  const usage = JSON.parse(run.output.slice(run.output.lastIndexOf('\n'))) as NodeJS.ResourceUsage;
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  console.log(
    `${title}: ${seconds.toFixed(1)} s; the command used ${cpu.toFixed(1)} s of CPU and ${(usage.maxRSS / 1024).toFixed(0)} MB`,
  );
}

async function slowestDuring(work: Promise<void>, call: CallApi): Promise<number> {
  let slowest = 0;
  while (await Promise.race([work.then(() => false), sleep(50, true)])) {
    const start = performance.now();
    await call('GET', '/api/imports');
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}
