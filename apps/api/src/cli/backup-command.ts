import { statSync } from 'node:fs';
import { saveBackup } from '../backup/saving/save-backup';
import { readSettings } from '../settings/settings';
import { FLAG, parseArguments, UsageError, type Command } from './command';

export const backup: Command = {
  summary: 'Write all data to one file, also while the server runs',
  usage: `Usage: sourcedesk backup <file> [--erasures]

  Writes all of Sourcedesk's data to one file, whether or not the server is running.

  --erasures   write only the list of erasures, for sourcedesk restore --erasures`,

  async run(args) {
    const { values, positionals } = parseArguments(args, { erasures: FLAG }, 1);
    const [file] = positionals;
    if (!file) throw new UsageError('Name the file to write.');
    // Exiting, unlike dying of the signal, removes the half-written file.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

    await saveBackup(readSettings(process.env), file, values.erasures ? 'erasures' : 'full');
    const megabytes = Math.max(statSync(file).size / 1e6, 0.1).toFixed(1);
    console.log(
      values.erasures
        ? `Wrote the list of erasures to ${file}.`
        : `Backed up to ${file} (${megabytes} MB). Restoring it takes the secret key, which it does not hold.`,
    );
  },
};
