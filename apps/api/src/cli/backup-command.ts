import { statSync } from 'node:fs';
import { saveBackup } from '../backup/saving/save-backup';
import { readSettings } from '../settings/settings';
import { parseFileCommand } from './parse-file-command';

const USAGE = `Usage: sourcedesk backup <file> [--erasures]

  Writes all of Sourcedesk's data to one file, whether or not the server is running.

  --erasures   write only the list of erasures, for sourcedesk restore --erasures`;

export async function backup(args: string[]): Promise<void> {
  const command = parseFileCommand(args, { erasures: { type: 'boolean' } }, USAGE);
  if (!command) return;
  const { file, values } = command;
  // Exiting, unlike dying of the signal, removes the half-written file.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  await saveBackup(readSettings(process.env), file, values.erasures ? 'erasures' : 'full');
  const megabytes = Math.max(statSync(file).size / 1e6, 0.1).toFixed(1);
  console.log(
    values.erasures
      ? `Wrote the list of erasures to ${file}.`
      : `Backed up to ${file} (${megabytes} MB). Restoring it takes the secret key, which it does not hold.`,
  );
}
