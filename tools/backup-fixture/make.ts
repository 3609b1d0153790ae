// Makes the sample backup by using the built product against simulators.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { outputFolder, ROOT } from '../build/paths';
import { startPostgres } from '../processes/postgres-server';
import { startSourcedesk } from '../processes/sourcedesk-process';
import { startSimulators } from '../simulators';
import { settingsFor } from '../simulators/kit/running-simulator';
import { addWork, leaveWorkUnfinished } from './add-work';
import { SAMPLE_BACKUP } from './sample-backup';

/** Away from the built apps, which it would store, and inside the workspace, for its packages. */
const SERVER = join(ROOT, 'tmp/sample-backup/api');
const COMMAND = join(SERVER, 'sourcedesk.js');

async function make(): Promise<void> {
  cpSync(outputFolder('api'), SERVER, { recursive: true });
  const simulators = [...(await startSimulators(['apollo', 'unipile'])).values()];
  const postgres = await startPostgres();
  const settings = {
    ...settingsFor(simulators),
    PORT: '0',
    // Nothing listens there, so no check of an address can leave this machine.
    DNS_SERVERS: '127.0.0.1:9',
    DATABASE_URL: postgres.url,
    SECRET_KEY: SAMPLE_BACKUP.secretKey,
    ADMIN_EMAIL: SAMPLE_BACKUP.admin.email,
    ADMIN_PASSWORD: SAMPLE_BACKUP.admin.password,
  };
  try {
    const working = await startSourcedesk(settings, COMMAND);
    await addWork(working.url).finally(working.stop);
    const idle = await startSourcedesk(settings, COMMAND, ['start', '--no-jobs']);
    await leaveWorkUnfinished(idle.url).finally(idle.stop);
    execFileSync(process.execPath, [COMMAND, 'backup', SAMPLE_BACKUP.path], {
      env: settings,
      stdio: 'inherit',
    });
  } finally {
    postgres.stop();
    await Promise.all(simulators.map((simulator) => simulator.stop()));
  }
}

void make();
