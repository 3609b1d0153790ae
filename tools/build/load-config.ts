import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Configuration } from '@rspack/core';
import type { BuildMode, ConfigFactory } from './base-config';
import { appFolder } from './paths';

export function loadConfig(app: string, mode: BuildMode): Configuration {
  const path = join(appFolder(app), 'rspack.config.ts');
  return (createRequire(path)(path) as { default: ConfigFactory }).default(mode);
}
