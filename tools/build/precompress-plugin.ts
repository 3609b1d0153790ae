import { writeFileSync } from 'node:fs';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { RspackPluginFunction } from '@rspack/core';

/** Writes a `.br` and a `.gz` beside each text file, for the server to send as they are. */
export const precompress: RspackPluginFunction = (compiler) => {
  compiler.hooks.assetEmitted.tap('precompress', (name, { content, targetPath }) => {
    if (!/\.(js|css|json|svg)$/.test(name)) return;
    const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
    writeFileSync(`${targetPath}.br`, brotliCompressSync(content, { params }));
    writeFileSync(`${targetPath}.gz`, gzipSync(content, { level: 9 }));
  });
};
