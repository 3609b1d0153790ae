import { execFileSync, spawnSync } from 'node:child_process';

export const isRoot = process.getuid?.() === 0;

export function findOnPath(program: string): string | undefined {
  return spawnSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).stdout.trim() || undefined;
}

/** Installs them as root on Debian or Ubuntu. Anywhere else it stops with the command to run. */
export function installSystemPackages(purpose: string, packages: string[]): void {
  const install = ['install', '--yes', '--no-install-recommends', ...packages];
  if (!isRoot || !findOnPath('apt-get')) {
    throw new Error(
      `${purpose} needs system packages. On Debian or Ubuntu: sudo apt-get ${install.join(' ')}`,
    );
  }
  console.log(`Installing ${packages.join(', ')} for ${purpose}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], install]) {
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}
