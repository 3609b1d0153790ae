// Holds a built app to the `budget` in its package.json, in kB after Brotli.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RELEASE_FILE, REMOTE_ENTRY, SHELL, type AppBuild } from '@sourcedesk/contracts';
import { manifestAt, outputFolder } from './paths';

const [app = ''] = process.argv.slice(2);
const folder = outputFolder(app);
const { files, pages } = JSON.parse(readFileSync(join(folder, RELEASE_FILE), 'utf8')) as AppBuild;

const code = Object.keys(files).filter((path) => /\.(js|css)$/.test(path));
const kilobytesOf = (paths: string[]): number =>
  Math.ceil(paths.reduce((sum, path) => sum + statSync(join(folder, `${path}.br`)).size, 0) / 1000);

const page = app === SHELL ? readFileSync(join(folder, 'index.html'), 'utf8') : '';
const firstLoads =
  app === SHELL
    ? [code.filter((path) => page.includes(path))]
    : Object.values(pages).map((scripts) => [REMOTE_ENTRY, ...scripts]);
const sizes = { heaviestPage: Math.max(...firstLoads.map(kilobytesOf)), total: kilobytesOf(code) };

const { budget } = manifestAt(`apps/${app}`);
for (const measure of ['heaviestPage', 'total'] as const) {
  const allowed = budget?.[measure] ?? 0;
  console.log(`${app} ${measure}: ${sizes[measure]} kB of ${allowed} kB`);
  if (sizes[measure] <= allowed) continue;
  console.error(
    `Over budget. Load the new code on demand, or raise budget.${measure} in apps/${app}/package.json.`,
  );
  process.exitCode = 1;
}
