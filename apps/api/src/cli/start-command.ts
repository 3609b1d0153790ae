import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { setupPath } from '../accounts/first-admin';
import { createServer, type Server } from '../server';
import { readSettings, type Settings } from '../settings/settings';
import { hasErrorCode, StartupError } from '../settings/startup-error';

export async function start(): Promise<void> {
  const settings = readSettings(process.env);
  // The server is built into a folder beside those of the shell and the remotes.
  const server = await createServer(settings, resolve(__dirname, '..'));
  const url = await listen(server, settings);
  await server.services.jobs.startWorking(server.services);
  closeOnSignal(server);

  const setup = await setupPath(server.services);
  console.log(
    setup ? `Sourcedesk is ready. Create the first admin at ${url}${setup}` : `Sourcedesk is ready at ${url}`,
  );
}

async function listen(server: Server, { host, port, publicUrl }: Settings): Promise<string> {
  try {
    await server.app.listen({ host, port });
  } catch (error) {
    await server.close();
    if (hasErrorCode(error, 'EADDRINUSE')) throw new StartupError(`Port ${port} is taken. Set another PORT.`);
    throw new StartupError(`Cannot listen on ${host}:${port}: ${(error as Error).message}`);
  }
  const address = server.app.server.address() as AddressInfo;
  const hostname = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return publicUrl ?? `http://${hostname}:${address.port}`;
}

function closeOnSignal(server: Server): void {
  // Ctrl-C reaches us twice under npm: from the terminal, and passed on.
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void (closing ??= server.close().then(() => process.exit())));
  }
}
