// `npm run dev`: the shell and each remote on a hot-reloading server of its own, in front of the real API.
// It runs under jiti: tsx would rewrite Rspack's own code, parts of which are copied into the bundles.
import type { RemoteRelease } from '@sourcedesk/contracts';
import { remoteNames } from '../build/paths';
import { findFreePort } from '../processes/free-port';
import { HOST, serveRemote, serveShell } from './dev-servers';
import { serveApi } from './serve-api';

const PORT = Number(process.env.PORT ?? 3000);

async function main(): Promise<void> {
  const readers: (() => Promise<RemoteRelease>)[] = [];
  for (const name of remoteNames()) readers.push(await serveRemote(name));
  const apiPort = await findFreePort();
  await serveShell(PORT, `http://${HOST}:${apiPort}`, {
    '/remotes.json': async () => ({ remotes: await Promise.all(readers.map((read) => read())) }),
  });
  await serveApi({ HOST, PORT: String(apiPort), PUBLIC_URL: `http://${HOST}:${PORT}` });
}

void main();
