// `npm run dev`: the shell and each remote on a hot-reloading server of its own, in front of the real API.
// It runs under jiti: tsx would rewrite Rspack's own code, parts of which are copied into the bundles.
import { spawn } from 'node:child_process';
import type { RemoteRelease } from '@sourcedesk/contracts';
import { remoteNames, ROOT } from '../build/paths';
import { findFreePort } from '../processes/free-port';
import { HOST, serveRemote, serveShell } from './dev-servers';

const PORT = Number(process.env.PORT ?? 3000);

function runApi(port: number): void {
  const watched = ['apps/api/src', 'libs/contracts/src'].map((path) => `--watch-path=${path}`);
  const args = [
    ...watched,
    '--watch-preserve-output',
    '--require=tsx/cjs',
    'apps/api/src/cli/main.ts',
    'start',
  ];
  const env = { ...process.env, HOST, PORT: String(port), PUBLIC_URL: `http://${HOST}:${PORT}` };
  const api = spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' });
  process.on('exit', () => api.kill());
}

async function main(): Promise<void> {
  const readers: (() => Promise<RemoteRelease>)[] = [];
  for (const name of remoteNames()) readers.push(await serveRemote(name));
  const apiPort = await findFreePort();
  await serveShell(PORT, `http://${HOST}:${apiPort}`, {
    '/remotes.json': async () => ({ remotes: await Promise.all(readers.map((read) => read())) }),
  });
  runApi(apiPort);
}

void main();
