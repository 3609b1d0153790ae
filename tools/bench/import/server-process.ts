// The real server, which also tells its parent what it has used.
import { start } from '../../../apps/api/src/cli/start-command';

export interface Usage {
  /** Peaks since the last question. The heap is the main thread's, where files are read. */
  heapBytes: number;
  residentBytes: number;
  /** Since the last question, the embedded database's included. It varies less than the clock on a busy machine. */
  cpuSeconds: number;
}

let peak = { heapBytes: 0, residentBytes: 0 };
let cpuBefore = process.cpuUsage();

setInterval(() => {
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  peak.heapBytes = Math.max(peak.heapBytes, heapUsed + arrayBuffers);
  peak.residentBytes = Math.max(peak.residentBytes, rss);
}, 250);

process.on('message', () => {
  const { user, system } = process.cpuUsage(cpuBefore);
  process.send?.({ ...peak, cpuSeconds: (user + system) / 1e6 } satisfies Usage);
  cpuBefore = process.cpuUsage();
  peak = { heapBytes: 0, residentBytes: 0 };
});
process.on('disconnect', () => process.exit());

void start().then(() => process.send?.('ready'));
