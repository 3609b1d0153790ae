import { StartupError } from '../settings/startup-error';

/** For a command that takes only flags. Gives those that were passed. */
export function readFlags<Flag extends string>(command: string, args: string[], known: Flag[]): Flag[] {
  if (args.every((arg) => known.includes(arg as Flag))) return args as Flag[];
  const usage = ['sourcedesk', command, ...known.map((flag) => `[${flag}]`)].join(' ');
  throw new StartupError(
    `Usage: ${usage}. Settings come from the environment; docs/operations.md lists them.`,
  );
}
