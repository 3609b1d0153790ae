import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { outputFolder } from '../build/paths';

export interface SourcedeskProcess {
  /** The address that it printed. A worker has none. */
  url: string;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
  /** Null while it runs, and after a signal that it did not handle. */
  exitCode: () => number | null;
}

export const COMMAND = join(outputFolder('api'), 'sourcedesk.js');

/** Runs a `sourcedesk` command to its end. `output` is all that it printed. */
export function runSourcedesk(
  args: string[],
  settings: Record<string, string> = {},
): Promise<{ ok: boolean; output: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], { env: settings }, (error, stdout, stderr) =>
      resolve({ ok: !error, output: (stdout + stderr).trim() }),
    );
  });
}

/** Runs the built product, with these settings and none from our own environment. */
export async function startSourcedesk(
  settings: Record<string, string>,
  command = COMMAND,
  args = ['start'],
  nodeFlags: string[] = [],
): Promise<SourcedeskProcess> {
  const server = spawn(process.execPath, [...nodeFlags, command, ...args], {
    env: settings,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = (): boolean => server.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(server, 'exit').then(() => process.off('exit', kill));

  const url = await new Promise<string>((resolve, reject) => {
    createInterface(server.stdout).on('line', (line) => {
      if (line.startsWith('Sourcedesk is ready')) resolve(/http\S+$/.exec(line)?.[0] ?? '');
      else console.log(line);
    });
    void exited.then(() => reject(new Error('Sourcedesk ended before it was ready')));
  });
  return {
    url,
    exitCode: () => server.exitCode,
    stop: async (signal = 'SIGTERM') => {
      server.kill(signal);
      await exited;
    },
  };
}
