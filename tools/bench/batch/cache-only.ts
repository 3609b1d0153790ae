// Options: --rows=10000, --database=embedded|postgres (both unless set).
import { deepStrictEqual, ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, type Created, type ImportDetail } from '@sourcedesk/contracts';
import Papa from 'papaparse';
import { fictionalPeople, type FictionalPerson } from '../../simulators/kit/fictional-people';
import { buildServer } from '../import/build-server';
import { startServer, type BenchServer } from '../import/start-server';
import {
  chosenDatabases,
  formWith,
  lookUpOneByOne,
  option,
  runBatch,
  secondsSince,
  verdict,
} from './batch-client';

const TARGET_ROWS_PER_SECOND = 1000;
const BASELINE_ROWS = 500;

const isInPool = ({ number }: FictionalPerson): boolean => number % 5 > 0;

export async function benchmarkBatchCache(): Promise<void> {
  const rows = Number(option('rows') ?? 10_000);
  ok(Number.isInteger(rows) && rows >= 100, '--rows takes a number, from 100.');
  const bundle = await buildServer();
  for (const database of chosenDatabases()) {
    console.log(`\nCache-only batch on ${database}: ${rows} rows, four in five of them in the pool`);
    const server = await startServer(bundle, database);
    try {
      await measure(server, fictionalPeople(rows));
    } finally {
      await server.stop();
    }
  }
}

async function measure(server: BenchServer, people: FictionalPerson[]): Promise<void> {
  await fillPool(server, people.filter(isInPool));
  const { batch, seconds } = await runBatch(server, people, true);

  let started = performance.now();
  const result = await (await fetch(server.origin + String(batch.processed_file_url))).text();
  const downloadSeconds = secondsSince(started);

  const sample = people.slice(0, BASELINE_ROWS);
  started = performance.now();
  const baselineEmails = await lookUpOneByOne(server, sample);
  const baselineSeconds = secondsSince(started);

  const expected = people.map((person) => (isInPool(person) ? person.workEmail : ''));
  const { data } = Papa.parse<{ Email1: string }>(result, { header: true, skipEmptyLines: true });
  deepStrictEqual(
    data.map(({ Email1 }) => Email1),
    expected,
  );
  deepStrictEqual(baselineEmails, expected.slice(0, BASELINE_ROWS));

  const line = (rows: number, time: number): object => ({
    rows,
    seconds: Number(time.toFixed(2)),
    'rows a second': Math.round(rows / time),
  });
  console.table({
    'Baseline: one look-up call a row': line(sample.length, baselineSeconds),
    'Batch, upload to completed': line(people.length, seconds),
    'Batch, with the download': line(people.length, seconds + downloadSeconds),
  });
  const pace = Math.round(people.length / seconds);
  console.log(
    `Rows a second: ${pace} (target ${TARGET_ROWS_PER_SECOND} or more: ${verdict(pace >= TARGET_ROWS_PER_SECOND)})`,
  );
}

async function fillPool(server: BenchServer, people: FictionalPerson[]): Promise<void> {
  const rows = people.map(({ name, title, profileUrl, workEmail, mobile }) => ({
    name,
    title,
    profileUrl,
    workEmail,
    mobile,
  }));
  const { id } = await server.call<Created>('/api/candidates/import', formWith(rows));
  while (isRunning((await server.call<ImportDetail>(`/api/imports/${id}`)).status)) await sleep(500);
}
