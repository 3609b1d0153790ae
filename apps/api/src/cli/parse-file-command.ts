import { parseArgs, type ParseArgsConfig } from 'node:util';
import { StartupError } from '../settings/startup-error';

type Options = NonNullable<ParseArgsConfig['options']>;
type Values<Given extends Options> = ReturnType<
  typeof parseArgs<{ options: Given; allowPositionals: true }>
>['values'];

/** Reads the arguments of a command that takes one file. For `--help` it prints the usage and gives nothing. */
export function parseFileCommand<Given extends Options>(
  args: string[],
  options: Given,
  usage: string,
): { file: string; values: Values<Given> } | undefined {
  if (args.includes('--help')) {
    console.log(usage);
    return undefined;
  }
  let problem = 'Name one file';
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals[0] && positionals.length === 1) return { file: positionals[0], values };
  } catch (error) {
    problem = (error as Error).message.split('. ')[0] ?? problem;
  }
  throw new StartupError(`${problem}.\n\n${usage}`);
}
