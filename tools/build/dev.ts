// `npm run dev`: the shell and each remote on a hot-reloading server of its own, in front of the real API.
// It runs under jiti: tsx would rewrite Rspack's own code, parts of which are copied into the bundles.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { RspackDevServer, type Configuration } from '@rspack/dev-server';
import { isServerPath, type RemoteBuild, type RemoteRegistry } from '@sourcedesk/contracts';
import { findFreePort } from '../processes/free-port';
import type { ConfigFactory } from './base-config';
import { appFolder, ROOT } from './paths';

const HOST = '127.0.0.1';
const PORT = Number(process.env.PORT ?? 3000);
const SHELL_URL = `http://${HOST}:${PORT}`;

async function serve(app: string, port: number, options: Configuration): Promise<void> {
  const { default: configFor } = (await import(join(appFolder(app), 'rspack.config.ts'))) as {
    default: ConfigFactory;
  };
  const compiler = rspack(configFor({ isDevelopment: true }));
  const client = {
    webSocketURL: `ws://${HOST}:${port}/ws`,
    logging: 'warn',
    overlay: { runtimeErrors: false },
  } as const;
  await new RspackDevServer(
    { host: HOST, port, hot: true, static: false, client, ...options },
    compiler,
  ).start();
}

/** Returns the remote's address. */
async function serveRemote(app: string): Promise<string> {
  const port = await findFreePort();
  await serve(app, port, { headers: { 'access-control-allow-origin': SHELL_URL } });
  return `http://${HOST}:${port}`;
}

async function readRegistry(remoteUrls: string[]): Promise<RemoteRegistry> {
  const remotes = remoteUrls.map(async (url) => ({
    ...((await (await fetch(`${url}/remote.json`)).json()) as RemoteBuild),
    // Not the manifest: after a change it lists the hot update too, which then runs before the entry.
    entry: `${url}/remote-entry.js`,
  }));
  return { remotes: await Promise.all(remotes) };
}

function serveShell(remoteUrls: string[], apiPort: number): Promise<void> {
  return serve('shell', PORT, {
    historyApiFallback: true,
    proxy: [
      {
        pathFilter: (path) => isServerPath(path) && !path.startsWith('/assets/'),
        target: `http://${HOST}:${apiPort}`,
      },
    ],
    setupMiddlewares: (middlewares) => [
      {
        path: '/remotes.json',
        middleware: (_request: IncomingMessage, response: ServerResponse, next: (error: unknown) => void) => {
          readRegistry(remoteUrls).then((registry) => response.end(JSON.stringify(registry)), next);
        },
      },
      ...middlewares,
    ],
  });
}

function runApi(port: number): void {
  const watched = ['apps/api/src', 'libs/contracts/src'].map((path) => `--watch-path=${path}`);
  const args = [
    ...watched,
    '--watch-preserve-output',
    '--require=tsx/cjs',
    'apps/api/src/cli/main.ts',
    'start',
  ];
  const env = { ...process.env, HOST, PORT: String(port), PUBLIC_URL: SHELL_URL };
  const api = spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' });
  process.on('exit', () => api.kill());
}

async function main(): Promise<void> {
  const remotes = readdirSync(join(ROOT, 'apps')).filter((app) =>
    existsSync(join(appFolder(app), 'src/remote.ts')),
  );
  const remoteUrls = [];
  for (const remote of remotes) remoteUrls.push(await serveRemote(remote));
  const apiPort = await findFreePort();
  await serveShell(remoteUrls, apiPort);
  runApi(apiPort);
}

void main();
