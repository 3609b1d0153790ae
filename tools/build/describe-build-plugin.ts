import { createHash } from 'node:crypto';
import { rspack, type Compilation, type RspackPluginFunction } from '@rspack/core';
import { RELEASE_FILE, type AppBuild } from '@sourcedesk/contracts';
import { manifestAt } from './paths';

type Description = Pick<AppBuild, 'name' | 'contract'>;

const sha256 = (content: string | Buffer, encoding: 'base64' | 'hex'): string =>
  createHash('sha256').update(content).digest(encoding);

/** Writes `release.json`. The version ends in a hash of everything in the build, so a version never changes. */
export function describeBuild(describe: (compilation: Compilation) => Description): RspackPluginFunction {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap('describe-build', (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: 'describe-build', stage }, () => {
        const assets = compilation.getAssets().toSorted((a, b) => (a.name < b.name ? -1 : 1));
        const files = Object.fromEntries(
          assets.map(({ name, source }) => [name, sha256(source.buffer(), 'base64')]),
        );
        const build = { ...describe(compilation), files };
        const version = `${manifestAt(`apps/${build.name}`).version}-b${sha256(JSON.stringify(build), 'hex').slice(0, 8)}`;
        compilation.emitAsset(
          RELEASE_FILE,
          new rspack.sources.RawSource(JSON.stringify({ version, ...build })),
        );
      });
    });
  };
}
