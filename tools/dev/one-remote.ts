// `npm run dev:remote <name>`: one remote with hot reload, among the live remotes and the data of a running server.
// The swap happens here and not in the shell, so a deployed shell has no way to be pointed at other code.
import type { RemoteRegistry } from '@sourcedesk/contracts';
import { remoteNames } from '../build/paths';
import { HOST, serveRemote, serveShell } from './dev-servers';

const PORT = Number(process.env.PORT ?? 3001);
const SERVER = new URL(process.env.SOURCEDESK_URL ?? 'http://127.0.0.1:3000').origin;

async function readFromServer(path: string): Promise<object> {
  const response = await fetch(SERVER + path).catch(() => undefined);
  if (!response?.ok)
    throw new Error(
      `No Sourcedesk answers at ${SERVER}. Run npm start or npm run demo, or set SOURCEDESK_URL.`,
    );
  return (await response.json()) as object;
}

async function main(name = ''): Promise<void> {
  if (!remoteNames().includes(name)) throw new Error(`Name a remote: ${remoteNames().join(', ')}.`);
  await readFromServer('/config.json');
  const readLocal = await serveRemote(name);
  await serveShell(PORT, SERVER, {
    '/config.json': async () => ({
      ...(await readFromServer('/config.json')),
      banner: `Local: ${name} runs from your checkout. The data is that of ${SERVER}.`,
    }),
    '/remotes.json': async () => {
      const { remotes } = (await readFromServer('/remotes.json')) as RemoteRegistry;
      return { remotes: [...remotes.filter((remote) => remote.name !== name), await readLocal()] };
    },
  });
  console.log(`${name} is ready at http://${HOST}:${PORT}`);
}

main(process.argv[2]).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
