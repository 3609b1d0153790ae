import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from 'playwright-core';
import type { Site } from './site';

export interface Visit {
  ms: number;
  bytes: number;
  requests: number;
  /** What the service worker fetched afterwards. */
  laterBytes: number;
}

/** Runs in the page, so that the time is the browser's own. */
const NOTE_FILLED_TABLE = `new MutationObserver(() => {
  if (document.querySelectorAll('tbody tr').length === 10) globalThis.filledAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

/** Past the worker's own wait before it fetches the other pages. */
const WORKER_STARTS_MS = 12_000;

/** The bytes are all that come until the line is quiet, so the font and the service worker count too. */
export async function openDice(
  profile: BrowserContext,
  { link }: Site,
  { untilIdle = false } = {},
): Promise<Visit> {
  async function totalsOnceQuiet(): Promise<{ bytes: number; requests: number }> {
    for (;;) {
      const { bytes } = link.totals();
      await sleep(1000);
      if (link.totals().bytes === bytes) return link.totals();
    }
  }

  const page = await profile.newPage();
  await page.addInitScript(NOTE_FILLED_TABLE);
  const before = link.totals();
  await page.goto('/dice', { waitUntil: 'commit' });
  const filledAt = await page.waitForFunction(
    () => (globalThis as { filledAt?: number }).filledAt,
    undefined,
    { polling: 500 },
  );
  const ms = Number(await filledAt.jsonValue());
  const after = await totalsOnceQuiet();
  if (untilIdle) await sleep(WORKER_STARTS_MS).then(totalsOnceQuiet);
  await page.close();
  return {
    ms,
    bytes: after.bytes - before.bytes,
    requests: after.requests - before.requests,
    laterBytes: link.totals().bytes - after.bytes,
  };
}

export function medianOf(visits: Visit[]): Visit {
  const median = (key: keyof Visit): number =>
    visits.map((visit) => visit[key]).sort((a, b) => a - b)[Math.floor(visits.length / 2)] ?? NaN;
  return {
    ms: median('ms'),
    bytes: median('bytes'),
    requests: median('requests'),
    laterBytes: median('laterBytes'),
  };
}
