import type { RspackPluginFunction } from '@rspack/core';

const COMMON_JS = /(?<=[\\/]@module-federation[\\/].*)\.cjs$/;

/** Rspack picks the federation runtime's CommonJS files, which cannot be tree-shaken. Each has an ES module beside it. */
export const esmFederationRuntime: RspackPluginFunction = (compiler) => {
  compiler.hooks.normalModuleFactory.tap('esm-runtime', ({ hooks }) => {
    hooks.beforeResolve.tap('esm-runtime', (module) => {
      module.request = module.request.replace(COMMON_JS, '.js');
    });
  });
  // Its aliases name them too, and would bring in a second runtime.
  compiler.hooks.afterPlugins.tap({ name: 'esm-runtime', stage: 1 }, ({ options: { resolve } }) => {
    resolve.alias = Object.fromEntries(
      Object.entries(resolve.alias || {}).map(([name, path]) => [
        name,
        typeof path === 'string' ? path.replace(COMMON_JS, '.js') : path,
      ]),
    );
  });
};
