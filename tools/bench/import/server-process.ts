// The real server, which also tells its parent what it has used.
import { start } from '../../../apps/api/src/cli/start-command';

export interface Usage {
  /** Peaks since the last question. The heap is the main thread's, where files are read. */
  heapBytes: number;
  residentBytes: number;
}

let peak: Usage = { heapBytes: 0, residentBytes: 0 };

setInterval(() => {
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  peak.heapBytes = Math.max(peak.heapBytes, heapUsed + arrayBuffers);
  peak.residentBytes = Math.max(peak.residentBytes, rss);
}, 250);

process.on('message', () => {
  process.send?.(peak);
  peak = { heapBytes: 0, residentBytes: 0 };
});
process.on('disconnect', () => process.exit());

void start().then(() => process.send?.('ready'));
