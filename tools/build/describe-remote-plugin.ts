import { rspack, type RspackPluginFunction } from '@rspack/core';
import type { RemoteBuild, RemoteDescriptor } from '@sourcedesk/contracts';
import { manifestAt } from './paths';

/** Writes `remote.json`. Its version includes the build's hash, so a version's files never change. */
export function describeRemote(remote: RemoteDescriptor): RspackPluginFunction {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap('describe-remote', (compilation) => {
      compilation.hooks.processAssets.tap('describe-remote', () => {
        const version = `${manifestAt(`apps/${remote.name}`).version}-b${String(compilation.hash).slice(0, 8)}`;
        const build: RemoteBuild = { ...remote, version };
        compilation.emitAsset('remote.json', new rspack.sources.RawSource(JSON.stringify(build)));
      });
    });
  };
}
