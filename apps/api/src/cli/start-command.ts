import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { setupPath } from '../accounts/first-admin';
import { createServer, type Server } from '../server';
import { readSettings, type Settings } from '../settings/settings';
import { hasErrorCode, StartupError } from '../settings/startup-error';
import { closeOnSignal } from './close-on-signal';
import { readFlags } from './read-flags';

export async function start(args: string[]): Promise<void> {
  const takesJobs = !readFlags('start', args, ['--no-jobs']).includes('--no-jobs');
  const settings = readSettings(process.env);
  if (!takesJobs && !settings.databaseUrl) {
    throw new StartupError('--no-jobs needs DATABASE_URL: no worker can open the embedded database.');
  }
  // The server is built into a folder beside those of the shell and the remotes.
  const server = await createServer(settings, resolve(__dirname, '..'));
  const url = await listen(server, settings);
  closeOnSignal(() => server.close(), server.services.log);
  if (takesJobs) await server.services.jobs.startWorking(server.services);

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
