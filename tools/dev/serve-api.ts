import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { ROOT } from '../build/paths';
import { configOf } from './dev-servers';

/** Laid out as `dist` is, so that the server finds the plugin beside it. With no remotes there, it stores none. */
const OUTPUT = join(ROOT, 'tmp/dev');

async function watch(app: string, onBuilt?: () => void): Promise<void> {
  const config = await configOf(app);
  const compiler = rspack({ ...config, output: { ...config.output, path: join(OUTPUT, app) } });
  compiler.watch({}, (error, stats) => {
    if (error || stats?.hasErrors()) console.error(error ?? stats?.toString('errors-only'));
    else onBuilt?.();
  });
}

/** Builds the server and the browser plugin on each change, and restarts the server. */
export async function serveApi(settings: Record<string, string>): Promise<void> {
  let server: ChildProcess | undefined;
  let restarting = Promise.resolve();

  async function restart(): Promise<void> {
    // The next one cannot open the embedded database until this one has let go of it.
    if (server?.kill()) await once(server, 'exit');
    server = spawn(process.execPath, [join(OUTPUT, 'api/sourcedesk.js'), 'start'], {
      cwd: ROOT,
      env: { ...process.env, ...settings },
      stdio: 'inherit',
    });
  }

  process.on('exit', () => server?.kill());
  await watch('extension');
  await watch('api', () => void (restarting = restarting.then(restart)));
}
