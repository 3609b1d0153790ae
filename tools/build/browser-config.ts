import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack, type Configuration } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { containerNameOf, type RemoteDescriptor } from '@sourcedesk/contracts';
import { baseConfig, type BuildMode, type ConfigFactory } from './base-config';
import { describeRemote } from './describe-remote-plugin';
import { precompress } from './precompress-plugin';
import { sharedModules } from './shared-modules';

type FederationOptions = ConstructorParameters<typeof ModuleFederationPlugin>[0];

export const shellConfig: ConfigFactory = (mode) => {
  const config = browserConfig('shell', mode, {
    manifest: false,
    shared: sharedModules('shell', Boolean(mode.isDevelopment)),
  });
  const page = new rspack.HtmlRspackPlugin({ template: './src/index.html' });
  const icon = new rspack.CopyRspackPlugin({ patterns: [{ from: './src/favicon.svg', to: 'assets' }] });
  return {
    ...config,
    entry: './src/main.tsx',
    output: { ...config.output, publicPath: '/' },
    plugins: [...(config.plugins ?? []), page, icon],
  };
};

/** A remote's build follows from its descriptor: each route's page is exposed. */
export function remoteConfig(remote: RemoteDescriptor): ConfigFactory {
  return (mode) => {
    const config = browserConfig(remote.name, mode, {
      filename: 'remote-entry.js',
      exposes: Object.fromEntries(remote.routes.map(({ expose }) => [expose, `./src/${expose.slice(2)}`])),
      shared: sharedModules('remote', Boolean(mode.isDevelopment)),
    });
    return { ...config, entry: {}, plugins: [...(config.plugins ?? []), describeRemote(remote)] };
  };
}

function browserConfig(app: string, mode: BuildMode, federation: FederationOptions): Configuration {
  const base = baseConfig(app, mode);
  const fileName = mode.isDevelopment ? 'assets/[name]' : 'assets/[name].[contenthash]';
  return {
    ...base,
    target: ['web', 'es2022'],
    devtool: mode.isDevelopment ? 'cheap-module-source-map' : false,
    output: {
      ...base.output,
      // Builds from one workspace would otherwise share a chunk-loading global, and run each other's modules.
      uniqueName: containerNameOf(app),
      publicPath: 'auto',
      filename: `${fileName}.js`,
      chunkFilename: `${fileName}.js`,
      cssFilename: `${fileName}.css`,
      assetModuleFilename: 'assets/[name].[contenthash][ext]',
    },
    module: {
      rules: [
        ...(base.module?.rules ?? []),
        { test: /\.css$/, type: 'css' },
        { test: /\.(woff2|svg|png)$/, type: 'asset/resource' },
      ],
    },
    lazyCompilation: false,
    plugins: [
      new ModuleFederationPlugin({
        name: containerNameOf(app),
        // The default strategy fetches every remote at start-up, so one that is down would block the login page.
        shareStrategy: 'loaded-first',
        // A remote built later may use any export of a shared module.
        injectTreeShakingUsedExports: false,
        dts: false,
        dev: false,
        ...federation,
      }),
      // Only our own source: the federation runtime runs before the shared refresh runtime exists.
      mode.isDevelopment
        ? new ReactRefreshRspackPlugin({ test: /\.tsx?$/, injectEntry: app === 'shell' })
        : precompress,
    ],
  };
}
