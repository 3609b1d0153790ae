import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');

export const appFolder = (app: string): string => join(ROOT, 'apps', app);
export const outputFolder = (app: string): string => join(ROOT, 'dist', app);

/** A remote is any app with a descriptor, so a new one needs no entry in a list. */
export const remoteNames = (): string[] =>
  readdirSync(join(ROOT, 'apps')).filter((app) => existsSync(join(appFolder(app), 'src/remote.ts')));

interface Manifest {
  version: string;
  devDependencies: Record<string, string>;
  budget?: { heaviestPage: number; total: number };
}

/** The `package.json` of a folder, which is given from the root. */
export function manifestAt(folder: string): Manifest {
  return JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')) as Manifest;
}
