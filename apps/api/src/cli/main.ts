import { StartupError } from '../settings/startup-error';
import { release } from './release-command';
import { start } from './start-command';

const USAGE = `Usage: sourcedesk <command>

  start     Serve the app and work on background jobs
  release   Publish, list, promote and roll back versions of the shell and the remotes

Settings come from the environment; docs/operations.md lists them.`;

const COMMANDS = new Map<string, (args: string[]) => Promise<void>>([
  ['start', start],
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
