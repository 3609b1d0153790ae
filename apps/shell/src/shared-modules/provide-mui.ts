import { registerGlobalPlugins, registerPlugins, registerShared } from '@module-federation/enhanced/runtime';
import { version } from '@mui/material';
import { MUI_PART } from '@sourcedesk/contracts';
import { guardPages } from './guard-pages';
import * as core from './mui-core';

/**
 * The shell holds the tab's one copy of MUI, in three downloads. Remotes know nothing of the split, so a part can move
 * between them freely, and one that is in neither list simply costs a remote's first visitor the last download.
 */
async function loadDownloadWith(part: string): Promise<object> {
  if (part in core) return core;
  const common = await import(/* webpackChunkName: "mui-common" */ './mui-common');
  return part in common ? common : import(/* webpackChunkName: "mui-rest" */ '@mui/material');
}

/** Call it before the first remote loads. */
export function provideMui(): void {
  // Each remote has a runtime of its own, which takes the global plugins. The shell's is running already.
  const guard = guardPages();
  registerPlugins([guard]);
  registerGlobalPlugins([
    guard,
    {
      name: 'provide-mui',
      // Registered only once it has loaded, because the runtime would remember a failure and Retry could not work.
      async beforeLoadShare(request) {
        if (!request.pkgName.startsWith(MUI_PART)) return request;
        const download = await loadDownloadWith(request.pkgName.slice(MUI_PART.length));
        registerShared({
          [request.pkgName]: {
            version,
            lib: () => download,
            shareConfig: { singleton: true, requiredVersion: false },
          },
        });
        return request;
      },
    },
  ]);
}
