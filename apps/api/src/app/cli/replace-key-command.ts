import { Command } from 'commander';
import { erasuresInDatabase } from '../../operations/backup/restoring/reapply-erasures';
import type { Db } from '../../platform/database/schema';
import { readEnvironment } from '../../platform/environment/environment';
import { StartupError } from '../../platform/environment/startup-error';
import { replaceKey, type Replacement } from '../../platform/keys/change-key';
import { erasureTablesIn } from '../../pool/people/person-data';
import { FEATURES as features } from '../features';

const ROTATE =
  'If you still have the old key, run "sourcedesk rotate-key" with it instead, which loses nothing.';
const CREDENTIALS =
  '- Stored credentials cannot be read: vendors, actors, mailboxes and single sign-on must be set up again.';
const CONSEQUENCES = `${CREDENTIALS}
- People who were erased are no longer recognised, so an import or a vendor can bring them back.
- Unsubscribe links that were mailed stop working.
- Look-ups and job-board profiles that were paid for can be paid for again.
- Older backups still need the old key.`;

const OUTCOMES: Record<Replacement, string> = {
  'already-its-key': 'The database already goes with this key. Nothing was changed.',
  'hashes-kept': `The database goes with its first key again, so erased people stay blocked.\n${CREDENTIALS}`,
  'hashes-lost': `The database now goes with this key.\n${CONSEQUENCES}`,
};

async function refuseIfAnyoneWasErased(db: Db): Promise<void> {
  const erasures = await erasuresInDatabase(db, features, erasureTablesIn({ features }));
  if (erasures.every(({ hashes }) => hashes.length === 0)) return;
  throw new StartupError(
    `Nothing was changed: people have been erased here, and this would let them back in. ${ROTATE} If it is lost for good, add --forget-erasures.`,
  );
}

export const replaceKeyCommand = new Command('replace-key')
  .description('Go on with a new secret key when the old one is lost')
  .option('--yes', 'go ahead; without it the command only says what would be lost')
  .option('--forget-erasures', 'go ahead even though erased people could then return')
  .action(async ({ yes, forgetErasures }: { yes?: true; forgetErasures?: true }) => {
    if (!yes) {
      throw new StartupError(
        `This is for a secret key that is lost for good. ${ROTATE} Under a new one:\n${CONSEQUENCES}\nTo go ahead, stop every Sourcedesk process and run this again with --yes and the new SECRET_KEY.`,
      );
    }
    const outcome = await replaceKey(readEnvironment(process.env), async (db) => {
      if (!forgetErasures) await refuseIfAnyoneWasErased(db);
    });
    console.log(OUTCOMES[outcome]);
  });
