import { resolve } from 'node:path';
import { openServices } from '../open-services';
import { readSettings } from '../settings/settings';
import { StartupError } from '../settings/startup-error';
import { closeOnSignal } from './close-on-signal';
import { readFlags } from './read-flags';

export async function worker(args: string[]): Promise<void> {
  readFlags('worker', args, []);
  const settings = readSettings(process.env);
  if (!settings.databaseUrl) {
    throw new StartupError(
      'A worker needs DATABASE_URL. On the embedded database, "sourcedesk start" does the jobs itself.',
    );
  }
  const { services, close } = await openServices(settings, resolve(__dirname, '..'));
  closeOnSignal(close, services.log);
  await services.jobs.startWorking(services);
  console.log('Sourcedesk is ready for jobs');
}
