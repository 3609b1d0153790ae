import { promisify } from 'node:util';
import { rspack, type RspackPluginFunction } from '@rspack/core';
import { baseConfig } from './base-config';

const FILE = 'sw.js';

/** A compilation of its own, because the shell's puts the federation runtime in every entry. */
export const serviceWorker: RspackPluginFunction = (compiler) => {
  compiler.hooks.thisCompilation.tap('service-worker', (compilation) => {
    compilation.hooks.processAssets.tapPromise('service-worker', async () => {
      const worker = rspack({
        ...baseConfig('shell', {}),
        target: ['webworker', 'es2022'],
        entry: './service-worker/sw.ts',
        output: { filename: FILE },
        devtool: false,
      });
      worker.hooks.shouldEmit.tap('service-worker', () => false);
      const stats = await promisify(worker.run.bind(worker))();
      const asset = stats?.compilation.getAsset(FILE);
      if (!asset || stats?.hasErrors()) throw new Error(stats?.toString('errors-only'));
      compilation.emitAsset(FILE, new rspack.sources.RawSource(asset.source.buffer()));
      await promisify(worker.close.bind(worker))();
    });
  });
};
