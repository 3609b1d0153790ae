import { rspack } from '@rspack/core';
import { loadConfig } from './load-config';

const compiler = rspack(loadConfig(process.argv[2] ?? '', {}));

compiler.run((error, stats) => {
  if (error) throw error;
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    console.error(stats.toString('errors-warnings'));
    process.exitCode = 1;
  }
  compiler.close(() => undefined);
});
