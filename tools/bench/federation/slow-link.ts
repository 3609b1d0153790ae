import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

const ROUND_TRIP_MS = 100;
const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const PACKET_BYTES = 8192;

export interface SlowLink {
  url: string;
  /** All that has gone to the browser, headers too, and how many requests came from it. */
  totals(): { bytes: number; requests: number };
  stop(): void;
}

/**
 * One 10 Mbit/s line with a 100 ms round trip, and a round trip more to open a connection. Chromium's own throttling
 * would miss what the service worker fetches.
 */
export async function startSlowLink(serverPort: number): Promise<SlowLink> {
  const totals = { bytes: 0, requests: 0 };
  const sockets = new Set<Socket>();
  let lineFreeAt = 0;

  const server = createServer({ noDelay: true }, (browser) => {
    const upstream = connect({ port: serverPort, host: '127.0.0.1', noDelay: true });
    const openAt = performance.now() + ROUND_TRIP_MS;
    const [toServer, toBrowser] = [inOrder(), inOrder()];
    for (const socket of [browser, upstream]) sockets.add(socket.on('error', () => undefined));

    browser.on('data', (bytes) => {
      totals.requests += bytes.toString('latin1').split(' HTTP/1.1\r\n').length - 1;
      toServer(Math.max(performance.now(), openAt) + ROUND_TRIP_MS / 2, () => upstream.write(bytes));
    });
    upstream.on('data', (bytes) => {
      totals.bytes += bytes.length;
      for (let start = 0; start < bytes.length; start += PACKET_BYTES) {
        const packet = bytes.subarray(start, start + PACKET_BYTES);
        lineFreeAt = Math.max(lineFreeAt, performance.now()) + packet.length / BYTES_PER_MS;
        toBrowser(lineFreeAt + ROUND_TRIP_MS / 2, () => browser.write(packet));
      }
    });
    browser.on('close', () => upstream.destroy());
    upstream.on('close', () => toBrowser(0, () => browser.end()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    totals: () => ({ ...totals }),
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Runs each step at its time, and never before an earlier one. */
function inOrder(): (at: number, step: () => unknown) => void {
  let line: Promise<unknown> = Promise.resolve();
  return (at, step) => {
    line = line
      .then(
        () => at > performance.now() && new Promise((resolve) => setTimeout(resolve, at - performance.now())),
      )
      .then(step);
  };
}
