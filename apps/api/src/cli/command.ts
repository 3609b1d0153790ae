import { parseArgs, type ParseArgsConfig } from 'node:util';
import { StartupError } from '../settings/startup-error';

export interface Command {
  /** Its line in the list of commands. */
  summary: string;
  usage: string;
  run(args: string[]): Promise<void>;
}

/** Printed with the command's usage under it. */
export class UsageError extends StartupError {}

export const FLAG = { type: 'boolean' } as const;
export const TEXT = { type: 'string' } as const;

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>;

export function parseArguments<Known extends Options>(
  args: string[],
  options: Known,
  mostPositionals = 0,
): Parsed<Known> {
  let parsed: Parsed<Known>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(reasonOf(error as Error));
  }
  const extra = parsed.positionals[mostPositionals];
  if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'.`);
  return parsed;
}

function reasonOf({ message }: Error): string {
  const option = /^Option '(.+)' argument is ambiguous/.exec(message)?.[1];
  if (option) return `${option} needs a value. Write one that starts with a dash as ${option}=-value.`;
  return `${message.split(/\.\s/)[0] ?? ''}.`;
}
