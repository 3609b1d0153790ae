import { join } from 'node:path';
import { versionAt } from './paths';

/**
 * What must exist once in a tab, because it holds state or a React context. The shell provides these and
 * remotes bundle none of them. A name matches one exact import, so lint refuses other spellings.
 */
const SHARED_PACKAGES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'react-router-dom',
  '@emotion/react',
  '@mui/material',
  'notistack',
  '@reduxjs/toolkit',
  '@reduxjs/toolkit/query/react',
  'react-redux',
];

/** `libs/ui` holds no state, so each app bundles its own copy and never waits for a shell release. */
const SHARED_LIBS = ['api-client', 'auth'];

/** Hot reload reaches a remote's components only through the runtime that saw the shell mount. */
const SHARED_IN_DEVELOPMENT = ['react-refresh/runtime'];

interface SharedModule {
  singleton: true;
  requiredVersion: string;
  version?: string;
  eager?: boolean;
  import?: false;
  strictVersion?: boolean;
}

export function sharedModules(
  side: 'shell' | 'remote',
  isDevelopment: boolean,
): Record<string, SharedModule> {
  const share = (version: string): SharedModule =>
    side === 'shell'
      ? { singleton: true, requiredVersion: `^${version}`, version, eager: true }
      : { singleton: true, requiredVersion: `^${version}`, strictVersion: true, import: false };

  const packages = [...SHARED_PACKAGES, ...(isDevelopment ? SHARED_IN_DEVELOPMENT : [])];
  return Object.fromEntries([
    ...packages.map((name) => [name, share(versionAt(join('node_modules', packageOf(name))))] as const),
    ...SHARED_LIBS.map((name) => [`@sourcedesk/${name}`, share(versionAt(join('libs', name)))] as const),
  ]);
}

function packageOf(moduleName: string): string {
  return moduleName.split('/', moduleName.startsWith('@') ? 2 : 1).join('/');
}
