// npm runs this to pack the project and to install it from git, which need a build, and also for `npm ci`, which does not.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { cwd, env } from 'node:process';
import { sep } from 'node:path';

const isCalledFromHere = `${realpathSync(env.INIT_CWD ?? '.')}${sep}`.startsWith(cwd() + sep);
const isPacking = ['pack', 'publish'].includes(env.npm_command);

// Standard output is left to npm, whose callers read the tarball's name from it.
if ((isPacking || !isCalledFromHere) && env.npm_config_ignore_scripts !== 'true') {
  execSync('npm run build', { stdio: ['ignore', 2, 2] });
}
