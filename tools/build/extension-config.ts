import { rspack } from '@rspack/core';
import { baseConfig, type ConfigFactory } from './base-config';

/** The browser plugin. The server pairs it with itself when a user downloads it. */
export const extensionConfig: ConfigFactory = (mode) => ({
  ...baseConfig('extension', mode),
  target: ['web', 'es2022'],
  entry: { popup: './src/popup.ts' },
  devtool: false,
  // Whoever installs it should be able to read what it does with their cookies.
  optimization: { minimize: false },
  plugins: [new rspack.CopyRspackPlugin({ patterns: [{ from: './src/static' }] })],
});
