// Options: --rate=10 (calls a second), --database=embedded|postgres (both unless set).
import { ok } from 'node:assert';
import { startProspeo } from '../../simulators/contacts/prospeo';
import { fictionalPeople } from '../../simulators/kit/fictional-people';
import type { HttpSimulator } from '../../simulators/kit/http-simulator';
import { settingsFor } from '../../simulators/kit/running-simulator';
import { buildServer } from '../import/build-server';
import { startServer } from '../import/start-server';
import { chosenDatabases, lookUpOneByOne, option, runBatch, verdict } from './batch-client';

/** The highest default among the contact providers. */
const DEFAULT_RATE = 10;
const REPLY_MS = 200;
const BATCH_SECONDS = 30;
const BASELINE_ROWS = 20;
const TARGET_SHARE = 90;

interface Traffic {
  calls: number;
  'calls a second': number;
  '% of the limit': number;
  'most in any second': number;
}

export async function benchmarkBatchRate(): Promise<void> {
  const rate = Number(option('rate') ?? DEFAULT_RATE);
  ok(Number.isInteger(rate) && rate >= 1, '--rate takes a whole number of calls a second.');
  const bundle = await buildServer();
  for (const database of chosenDatabases()) {
    console.log(
      `\nBatch on ${database}: a provider that allows ${rate} calls a second and replies in ${REPLY_MS} ms`,
    );
    const provider = await startProspeo();
    const settings = { ...settingsFor([provider]), PROSPEO_RATE_LIMIT: String(rate * 60) };
    const server = await startServer(bundle, database, settings);
    try {
      const rows = rate * BATCH_SECONDS;
      const batch = await watch(provider, rate, () => runBatch(server, fictionalPeople(rows), false));
      const baseline = await watch(provider, rate, () =>
        lookUpOneByOne(server, fictionalPeople(BASELINE_ROWS, rows)),
      );
      ok(batch.calls >= rows, 'A row was left out.');
      console.table({ 'Baseline: one look-up call a row': baseline, Batch: batch });
      const [share, peak] = [batch['% of the limit'], batch['most in any second']];
      console.log(
        `Share of the allowed rate: ${share}% (target ${TARGET_SHARE}% or more: ${verdict(share >= TARGET_SHARE)})`,
      );
      console.log(`Most calls in any second: ${peak} (target ${rate} or less: ${verdict(peak <= rate)})`);
    } finally {
      await server.stop();
      await provider.stop();
    }
  }
}

/** What the provider saw, from the first call's arrival to the last one's. */
async function watch(provider: HttpSimulator, rate: number, work: () => Promise<unknown>): Promise<Traffic> {
  provider.reset();
  provider.delayReplies(REPLY_MS);
  provider.limitRate(rate);
  await work();
  const times = provider.calls().map(({ at }) => at);
  const perSecond = ((times.length - 1) * 1000) / (Math.max(...times) - Math.min(...times));
  const inSecondFrom = (start: number): number =>
    times.filter((at) => at >= start && at < start + 1000).length;
  return {
    calls: times.length,
    'calls a second': Number(perSecond.toFixed(1)),
    '% of the limit': Number(((100 * perSecond) / rate).toFixed(1)),
    'most in any second': Math.max(...times.map(inSecondFrom)),
  };
}
