import type { WorkerMessage } from './worker-protocol';

/** Long enough for the first screen and its data to have had the connection to themselves. */
const QUIET_MS = 10_000;

/** Browsers offer a service worker only over HTTPS and on localhost. Without one, everything but offline use works. */
export async function startServiceWorker(): Promise<void> {
  if (!('serviceWorker' in navigator) || process.env.NODE_ENV === 'development') return;
  await navigator.serviceWorker.register('/sw.js');
  const { active } = await navigator.serviceWorker.ready;
  const tell = (message: WorkerMessage): void =>
    (navigator.serviceWorker.controller ?? active)?.postMessage(message);

  // On the first visit these arrived before the worker did.
  new PerformanceObserver((entries) => tell({ keep: entries.getEntries().map(({ name }) => name) })).observe({
    type: 'resource',
    buffered: true,
  });
  const savesData = (navigator as { connection?: { saveData: boolean } }).connection?.saveData;
  if (!savesData) setTimeout(() => tell('keep-all-apps'), QUIET_MS);
}
