import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../settings/startup-error';
import { backup } from './backup-command';
import { UsageError, type Command } from './command';
import { release } from './release-command';
import { replaceKey } from './replace-key-command';
import { restore } from './restore-command';
import { start } from './start-command';
import { user } from './user-command';
import { worker } from './worker-command';

const COMMANDS = new Map<string, Command>(
  Object.entries({ start, worker, user, backup, restore, release, 'replace-key': replaceKey }),
);

const USAGE = `Usage: sourcedesk <command> [--help]
       sourcedesk --version

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(13)}${summary}`).join('\n')}

Settings come from the environment; docs/operations.md lists them.`;

const isHelp = (arg: string): boolean => ['--help', '-h'].includes(arg);

async function main([name = 'help', ...args]: string[]): Promise<void> {
  const command = COMMANDS.get(name);
  try {
    if (command && args.some(isHelp)) console.log(command.usage);
    else if (command) await command.run(args);
    else if (name === 'help' || isHelp(name)) console.log(USAGE);
    else if (name === '--version') console.log(readVersion());
    else throw new UsageError(`There is no command "${name}".`);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    if (error instanceof UsageError) console.error(`\n${command?.usage ?? USAGE}`);
    process.exit(error instanceof UsageError ? 2 : 1);
  }
}

/** The command is built into `dist/api`. */
function readVersion(): string {
  const manifest = readFileSync(join(__dirname, '../../package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

void main(process.argv.slice(2));
