import { StartupError } from '../settings/startup-error';
import { backup } from './backup-command';
import { release } from './release-command';
import { replaceKey } from './replace-key-command';
import { restore } from './restore-command';
import { start } from './start-command';
import { worker } from './worker-command';
import { user } from './user-command';

const USAGE = `Usage: sourcedesk <command>

  start     Serve the app and work on background jobs; --no-jobs leaves those to workers
  worker    Work on background jobs only
  user      List and add users, reset a password, make an admin
  backup    Write all data to one file, also while the server runs
  restore   Load a backup into either database
  release   Publish, list, promote and roll back versions of the shell and the remotes
  replace-key   Go on with a new secret key when the old one is lost

Settings come from the environment; docs/operations.md lists them.`;

const COMMANDS = new Map<string, (args: string[]) => Promise<void>>([
  ['start', start],
  ['worker', worker],
  ['replace-key', replaceKey],
  ['user', user],
  ['backup', backup],
  ['restore', restore],
  ['release', release],
]);

const name = process.argv[2] ?? '--help';
const command = COMMANDS.get(name);

if (command) {
  command(process.argv.slice(3)).catch((error: unknown) => {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  });
} else if (name === '--help') {
  console.log(USAGE);
} else {
  console.error(`There is no command "${name}".\n\n${USAGE}`);
  process.exitCode = 2;
}
