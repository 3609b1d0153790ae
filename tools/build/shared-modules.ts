import { join } from 'node:path';
import { manifestAt } from './paths';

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
  const share = (version: string, requiredVersion: string): SharedModule =>
    side === 'shell'
      ? { singleton: true, requiredVersion, version, eager: true }
      : { singleton: true, requiredVersion, strictVersion: true, import: false };

  // The declared range and not the installed version, so that a lock-file update needs no shell release.
  const sharePackage = (name: string): SharedModule =>
    share(manifestAt(join('node_modules', name)).version, manifestAt('.').devDependencies[name] ?? '*');
  const shareLib = (name: string): SharedModule => {
    const { version } = manifestAt(join('libs', name));
    return share(version, `^${version}`);
  };

  const packages = [...SHARED_PACKAGES, ...(isDevelopment ? SHARED_IN_DEVELOPMENT : [])];
  return Object.fromEntries([
    ...packages.map((name) => [name, sharePackage(packageOf(name))] as const),
    ...SHARED_LIBS.map((name) => [`@sourcedesk/${name}`, shareLib(name)] as const),
  ]);
}

function packageOf(moduleName: string): string {
  return moduleName.split('/', moduleName.startsWith('@') ? 2 : 1).join('/');
}
