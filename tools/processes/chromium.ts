import { findOnPath, installSystemPackages } from './system-packages';

/** The path of a full Chromium. Google Chrome will not do, since it ignores `--load-extension`. */
export function findOrInstallChromium(): string {
  const find = (): string | undefined =>
    process.env.CHROMIUM_PATH ?? findOnPath('chromium') ?? findOnPath('chromium-browser');
  if (!find()) installSystemPackages('A browser test', ['chromium']);
  const path = find();
  if (!path) throw new Error('Chromium was not found. Set CHROMIUM_PATH to its program.');
  return path;
}
