import { StartupError } from '../settings/startup-error';
import { start } from './start-command';

const USAGE = `Usage: sourcedesk <command>

  start   Serve the app and work on background jobs

Settings come from the environment; docs/operations.md lists them.`;

const COMMANDS = new Map([['start', start]]);

const name = process.argv[2] ?? '--help';
const command = COMMANDS.get(name);

if (command) {
  command().catch((error: unknown) => {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  });
} else if (name === '--help') {
  console.log(USAGE);
} else {
  console.error(`There is no command "${name}".\n\n${USAGE}`);
  process.exitCode = 2;
}
