import type { ModuleFederationRuntimePlugin } from '@module-federation/enhanced/runtime';

/**
 * The runtime runs a page even when one of its shared modules has failed to load. A module that has thrown is never run
 * again, so Retry could not work. This stops such a page before it runs.
 */
export function guardPages(): ModuleFederationRuntimePlugin {
  const failureByPage = new Map<string, unknown>();
  return {
    name: 'guard-pages',
    beforeGetExpose: ({ id }) => void failureByPage.set(id, undefined),
    errorLoadShare({ error }) {
      for (const id of failureByPage.keys()) failureByPage.set(id, error);
    },
    beforeExecuteFactory({ id }) {
      const failure = failureByPage.get(id);
      if (failure instanceof Error) throw failure;
    },
  };
}
