import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { outputFolder } from '../build/paths';

export interface SourcedeskProcess {
  /** The address that it printed. */
  url: string;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

/** Runs the built product, with these settings and none from our own environment. */
export async function startSourcedesk(settings: Record<string, string>): Promise<SourcedeskProcess> {
  const server = spawn(process.execPath, [join(outputFolder('api'), 'sourcedesk.js'), 'start'], {
    env: settings,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = (): boolean => server.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(server, 'exit').then(() => process.off('exit', kill));

  const url = await new Promise<string>((resolve, reject) => {
    createInterface(server.stdout).on('line', (line) => {
      const address = /^Sourcedesk is ready.* (http\S+)$/.exec(line)?.[1];
      if (address) resolve(address);
      else console.log(line);
    });
    void exited.then(() => reject(new Error('Sourcedesk ended before it was ready')));
  });
  return {
    url,
    stop: async (signal = 'SIGTERM') => {
      server.kill(signal);
      await exited;
    },
  };
}
