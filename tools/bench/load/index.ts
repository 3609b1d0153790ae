// Options: --size=100000, --recruiters=200, --minutes=10.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { signInTo, type CallApi } from '../../processes/api-session';
import { buildServer } from '../import/build-server';
import { startServer, type BenchServer } from '../import/start-server';
import { fillPool } from './fill-pool';
import { workUntil, type Kind, type Timed } from './recruiter';

const TARGET_MS = 200;
/** For PostgreSQL to vacuum and analyse what was imported, as it would have by the next morning. */
const SETTLE_MS = 60_000;

export async function benchmarkLoad(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ strict: false, options: { size: text, recruiters: text, minutes: text } });
  const [size, recruiters, minutes] = [
    Number(values.size ?? 100_000),
    Number(values.recruiters ?? 200),
    Number(values.minutes ?? 10),
  ];
  console.log(
    `\nLoad on PostgreSQL: ${recruiters} recruiters and ${size.toLocaleString('en-US')} candidates for ${minutes} minutes`,
  );

  const server = await startServer(await buildServer(), 'postgres');
  try {
    await fillPool(server, size);
    const [callers] = await Promise.all([signInRecruiters(server, recruiters), sleep(SETTLE_MS)]);
    const times = new Map<Kind, number[]>();
    const errors: unknown[] = [];
    const timing =
      (call: CallApi): Timed =>
      async <Answer>(kind: Kind, ...request: Parameters<CallApi>) => {
        const started = performance.now();
        const answer = await call<Answer>(...request).catch((error: unknown) => void errors.push(error));
        times.set(kind, [...(times.get(kind) ?? []), performance.now() - started]);
        return answer;
      };

    await server.usage();
    const endAt = performance.now() + minutes * 60_000;
    const [memory] = await Promise.all([
      watchMemory(server, minutes),
      ...callers.map((call) => workUntil(endAt, timing(call), size)),
    ]);
    console.table(
      Object.fromEntries(
        [...times].map(([kind, all]) => [
          kind,
          {
            calls: all.length,
            'median ms': percentile(all, 50),
            'p95 ms': percentile(all, 95),
            'p99 ms': percentile(all, 99),
          },
        ]),
      ),
    );
    console.log(
      `Target: p95 under ${TARGET_MS} ms for lists and searches. Errors: ${errors.length}`,
      ...new Set(errors.slice(0, 5).map(String)),
    );
    console.table(memory);
  } finally {
    await server.stop();
  }
}

async function signInRecruiters(server: BenchServer, count: number): Promise<CallApi[]> {
  const callers = [];
  for (let number = 1; number <= count; number++) {
    const user = {
      email: `recruiter${number}@example.com`,
      password: 'a long enough password',
      first_name: `Recruiter ${number}`,
    };
    await server.call('/api/users', new Blob([JSON.stringify(user)], { type: 'application/json' }));
    callers.push((await signInTo(server.origin, user)).call);
  }
  return callers;
}

async function watchMemory(server: BenchServer, minutes: number): Promise<object[]> {
  const rows = [];
  for (let minute = 1; minute <= minutes; minute++) {
    await sleep(60_000);
    const { heapBytes, residentBytes } = await server.usage();
    rows.push({
      minute,
      'live heap MB': Math.round(heapBytes / 1024 ** 2),
      'process MB': Math.round(residentBytes / 1024 ** 2),
    });
  }
  return rows;
}

function percentile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil((values.length * share) / 100) - 1] ?? NaN);
}
