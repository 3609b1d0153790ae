import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RemoteBuild, RemoteRelease } from '@sourcedesk/contracts';

export interface BundledRemote {
  release: RemoteRelease;
  folder: string;
  /** The path that its files are served under. */
  prefix: string;
}

/** The remotes that were built along with this server: every folder that holds a `remote.json`. */
export function findBundledRemotes(webDir: string): BundledRemote[] {
  return readdirSync(webDir)
    .map((name) => join(webDir, name))
    .filter((folder) => existsSync(join(folder, 'remote.json')))
    .map((folder) => {
      const build = JSON.parse(readFileSync(join(folder, 'remote.json'), 'utf8')) as RemoteBuild;
      const prefix = `/remotes/${build.name}/${build.version}/`;
      return { release: { ...build, entry: `${prefix}mf-manifest.json` }, folder, prefix };
    });
}
