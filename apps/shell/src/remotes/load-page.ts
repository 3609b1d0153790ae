import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import { errorText } from '@sourcedesk/api-client';
import { containerNameOf, REMOTE_CONTRACT, type RemoteRelease } from '@sourcedesk/contracts';
import type { ComponentType } from 'react';
import { fetchDocument } from '../app/fetch-document';

export type PageComponent = ComponentType<Record<string, string>>;

// Left to itself, the runtime waits for a manifest forever and takes an error's body for one.
registerPlugins([{ name: 'strict-manifests', fetch: (url) => fetchDocument(url) }]);

const registered = new Set<string>();

export async function loadPage(remote: RemoteRelease, expose: string): Promise<PageComponent> {
  const name = containerNameOf(remote.name);
  try {
    if (remote.contract !== REMOTE_CONTRACT) {
      throw new Error(`it needs contract ${remote.contract}, and this shell offers ${REMOTE_CONTRACT}`);
    }
    if (!registered.has(name)) {
      registerRemotes([{ name, entry: new URL(remote.entry, location.origin).href }]);
      registered.add(name);
    }
    const module = await loadRemote<{ default?: PageComponent }>(`${name}${expose.slice(1)}`);
    if (!module?.default) throw new Error('the module has no default export');
    return module.default;
  } catch (cause) {
    throw new Error(`Cannot load ${expose} from ${remote.name} ${remote.version}: ${reasonOf(cause)}`, {
      cause,
    });
  }
}

/** The runtime wraps an error in several lines meant for developers. The console still gets all of them. */
function reasonOf(error: unknown): string {
  const text = errorText(error);
  const original = /Original Error Message:\s*(?:\w*Error: )?(.+)/.exec(text)?.[1];
  return (
    original ??
    text
      .replace(/^\[ Federation Runtime \]:? ?/, '')
      .split('\n', 1)
      .join()
  );
}
