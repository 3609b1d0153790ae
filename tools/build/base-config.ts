import { join } from 'node:path';
import type { Configuration, SwcLoaderOptions } from '@rspack/core';
import { appFolder, outputFolder, ROOT } from './paths';

export interface BuildMode {
  isDevelopment?: boolean;
}

/** What an app's `rspack.config.ts` exports. */
export type ConfigFactory = (mode: BuildMode) => Configuration;

/** TypeScript and the workspace's import names, for the browser apps and the server alike. */
export function baseConfig(
  app: string,
  { isDevelopment = false, transformImport }: BuildMode & Pick<SwcLoaderOptions, 'transformImport'>,
): Configuration {
  return {
    name: app,
    mode: isDevelopment ? 'development' : 'production',
    context: appFolder(app),
    output: { path: outputFolder(app), clean: true },
    resolve: { extensions: ['.ts', '.tsx', '...'], tsConfig: join(ROOT, 'tsconfig.base.json') },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            detectSyntax: 'auto',
            transformImport,
            jsc: { target: 'es2022', transform: { react: { runtime: 'automatic', refresh: isDevelopment } } },
          },
        },
      ],
    },
    infrastructureLogging: { level: 'error' },
    performance: false,
    stats: 'errors-warnings',
  };
}
