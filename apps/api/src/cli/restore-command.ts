import { restoreBackup, type Restored } from '../backup/restoring/restore-backup';
import { readSettings } from '../settings/settings';
import { FLAG, parseArguments, TEXT, UsageError, type Command } from './command';
import { timeOf } from './wording';

export const restore: Command = {
  summary: 'Load a backup into either database',
  usage: `Usage: sourcedesk restore <file> [--force] [--erasures <list>]

  Loads a backup into the database that DATA_DIR or DATABASE_URL names. Stop the server first.

  --force             replace the data that is there; its erasures are applied again
  --erasures <list>   also apply those in a list from sourcedesk backup --erasures, or in a later backup`,

  async run(args) {
    const { values, positionals } = parseArguments(
      args,
      { force: FLAG, erasures: { ...TEXT, multiple: true } },
      1,
    );
    const [file] = positionals;
    if (!file) throw new UsageError('Name the backup to load.');
    const options = { force: values.force, erasureFiles: values.erasures };
    console.log(describe(await restoreBackup(readSettings(process.env), file, options)));
  },
};

const count = (people: number): string =>
  `${people.toLocaleString('en-US')} ${people === 1 ? 'person' : 'people'}`;

function describe({ createdAt, people, erasedAgain, erasures }: Restored): string {
  const aboutErasures = {
    known: `Erased again, as they had been since the backup: ${count(erasedAgain)}.`,
    unknown:
      'No erasures were on record. Anyone erased after the backup is back, until you restore with --erasures.',
    'under-another-key':
      'The replaced data had erasures under another secret key. They could not be applied: erase those people again.',
  };
  return [
    `Restored the backup of ${timeOf(createdAt)}, with ${count(people)}.`,
    aboutErasures[erasures],
    'Everyone has to sign in again, and connection requests are paused until their owners resume them.',
  ].join('\n');
}
