import { cpSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../build/paths';

/** `npm ci` clears it, so it cannot outlive the PGlite that made it. */
const TEMPLATE = join(ROOT, 'node_modules/.cache/sourcedesk/empty-database');

/** For Node. Optimising PGlite's WebAssembly costs seconds at each start, which a journey's server does not win back. */
export const QUICK_START = '--liftoff-only';

/** Creating an embedded database takes seconds and copying one does not. */
export async function prepareEmptyDatabase(): Promise<void> {
  if (existsSync(TEMPLATE)) return;
  const { PGlite } = await import('@electric-sql/pglite');
  const draft = `${TEMPLATE}-${process.pid}`;
  mkdirSync(dirname(TEMPLATE), { recursive: true });
  await (await PGlite.create(draft)).close();
  if (!existsSync(TEMPLATE)) renameSync(draft, TEMPLATE);
}

export function copyEmptyDatabase(dataDir: string): void {
  cpSync(TEMPLATE, join(dataDir, 'database'), { recursive: true });
}
