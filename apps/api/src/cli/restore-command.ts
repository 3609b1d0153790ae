import { restoreBackup, type Restored } from '../backup/restoring/restore-backup';
import { readSettings } from '../settings/settings';
import { parseFileCommand } from './parse-file-command';

const USAGE = `Usage: sourcedesk restore <file> [--force] [--erasures <list>]

  Loads a backup into the database that DATA_DIR or DATABASE_URL names. Stop the server first.

  --force             replace the data that is there; its erasures are applied again
  --erasures <list>   also apply those in a list from sourcedesk backup --erasures, or in a later backup`;

const OPTIONS = { force: { type: 'boolean' }, erasures: { type: 'string', multiple: true } } as const;

export async function restore(args: string[]): Promise<void> {
  const command = parseFileCommand(args, OPTIONS, USAGE);
  if (!command) return;
  const { force, erasures: erasureFiles } = command.values;
  console.log(
    describe(await restoreBackup(readSettings(process.env), command.file, { force, erasureFiles })),
  );
}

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
    `Restored the backup of ${createdAt.slice(0, 16).replace('T', ' ')} UTC, with ${count(people)}.`,
    aboutErasures[erasures],
    'Everyone has to sign in again, and connection requests are paused until their owners resume them.',
  ].join('\n');
}
