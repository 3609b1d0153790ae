// Makes the sample backup by using the product against simulators. It runs the server's source, so that the
// backup does not hold the built apps.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../build/paths';
import { startSourcedesk } from '../processes/sourcedesk-process';
import { startSimulators } from '../simulators';
import { settingsFor } from '../simulators/kit/running-simulator';
import { addWork, leaveWorkUnfinished } from './add-work';
import { SAMPLE_BACKUP } from './sample-backup';

const COMMAND = join(ROOT, 'apps/api/src/cli/main.ts');

async function make(dataDir: string): Promise<void> {
  const simulators = [...(await startSimulators(['apollo', 'unipile'])).values()];
  const settings = {
    ...settingsFor(simulators),
    NODE_OPTIONS: '--require tsx/cjs',
    PORT: '0',
    // Nothing listens there, so no check of an address can leave this machine.
    DNS_SERVERS: '127.0.0.1:9',
    DATA_DIR: dataDir,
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
    await Promise.all(simulators.map((simulator) => simulator.stop()));
  }
}

const dataDir = mkdtempSync(join(tmpdir(), 'sourcedesk-sample-'));
void make(dataDir).finally(() => rmSync(dataDir, { recursive: true }));
