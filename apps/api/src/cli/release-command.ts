import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  AppBuild,
  RELEASE_FILE,
  type AppReleases,
  type Message,
  type ReleaseList,
} from '@sourcedesk/contracts';
import { StartupError } from '../settings/startup-error';
import { callServer, type ServerAccess } from './call-server';

const USAGE = `Usage:
  sourcedesk release publish <folder> [--canary <percent> | --hold] [--version <name>] [--url <address>]
  sourcedesk release list [app] [--json]
  sourcedesk release promote <app> [version] [--canary <percent>]
  sourcedesk release rollback <app> [version]

  --server <address>   or SOURCEDESK_URL; http://127.0.0.1:3000 unless set
  --token <token>      or SOURCEDESK_TOKEN; a deploy token from Settings, Releases
  --url <address>      the folder on an allowed origin that already holds the files`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const OPTIONS = {
  server: text,
  token: text,
  canary: text,
  version: text,
  url: text,
  hold: flag,
  json: flag,
  help: flag,
};

type Arguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

export async function release(args: string[]): Promise<void> {
  const { values, positionals } = parse(args);
  const [action, subject, version = values.version] = positionals;
  const server: ServerAccess = {
    url: values.server ?? process.env.SOURCEDESK_URL ?? 'http://127.0.0.1:3000',
    token: values.token ?? process.env.SOURCEDESK_TOKEN,
  };
  const canaryPercent = values.canary === undefined ? undefined : Number(values.canary.replace(/%$/, ''));
  const post = async (path: string, body: object): Promise<string> =>
    (await callServer<Message>(server, `/api/releases/${path}`, body)).message;

  if (values.help) {
    console.log(USAGE);
  } else if (action === 'list') {
    const apps = (await callServer<ReleaseList>(server, '/api/releases')).apps.filter(
      ({ app }) => app === (subject ?? app),
    );
    console.log(
      values.json
        ? JSON.stringify({ apps }, null, 2)
        : apps.map(describe).join('\n\n') || 'Nothing that this token can see is published.',
    );
  } else if (action === 'publish' && subject) {
    const build = { ...readBuild(subject), ...(version && { version }) };
    const files = values.url ? {} : readFiles(subject, build);
    console.log(await post(build.name, { build, files, url: values.url, hold: values.hold, canaryPercent }));
  } else if ((action === 'promote' || action === 'rollback') && subject) {
    console.log(await post(`${encodeURIComponent(subject)}/${action}`, { version, canaryPercent }));
  } else {
    throw new StartupError(USAGE);
  }
}

function parse(args: string[]): Arguments {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new StartupError(`${(error as Error).message.split('. ')[0] ?? ''}\n\n${USAGE}`);
  }
}

function readBuild(folder: string): AppBuild {
  const path = join(folder, RELEASE_FILE);
  if (!existsSync(path))
    throw new StartupError(`${path} does not exist. Name the folder of a build, such as dist/leads.`);
  try {
    return AppBuild.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    throw new StartupError(`${path} is damaged. Build the app again.`);
  }
}

/** A missing file is left for the server to name, with any others. */
function readFiles(folder: string, { files }: AppBuild): Record<string, string> {
  const present = Object.keys(files).filter((path) => existsSync(join(folder, path)));
  return Object.fromEntries(present.map((path) => [path, readFileSync(join(folder, path), 'base64')]));
}

function describe({ app, canaryPercent, releases }: AppReleases): string {
  const lines = releases.map(({ version, state, publishedAt, publishedBy, loadErrors, renderErrors }) =>
    [
      version.padEnd(20),
      (state === 'canary' ? `canary ${canaryPercent ?? 0}%` : state).padEnd(10),
      publishedAt.slice(0, 16).replace('T', ' '),
      (publishedBy ?? 'with the server').padEnd(24),
      `errors: ${loadErrors} load, ${renderErrors} render`,
    ].join('  '),
  );
  return [app, ...lines].join('\n  ');
}
