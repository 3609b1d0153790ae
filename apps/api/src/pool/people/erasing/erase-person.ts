import type { KeptOriginal } from '@sourcedesk/contracts';
import { logActivity } from '../../../platform/activity/activity-log';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import type { Trx } from '../../../platform/database/schema';
import { fillingsOf } from '../../../platform/feature';
import type { Services } from '../../../platform/services';
import { pairMisreadTwins } from '../merging/pair-duplicates';
import { requireNoDoubtfulMerge } from '../merging/review-merges';
import { deletePeople } from '../records/delete-people';
import { loadRecords, requireRecord } from '../records/load-records';
import { changePool } from '../records/lock-pool';
import { redactJournal } from '../references/journal';
import { blockReturn } from './block-return';
import { describeForErasure } from './erased-person';
import { forgetInPool } from './forget-in-pool';
import { redactColumns } from './forget-mentions';
import { requireNoScannedTwin } from './scanned-twins';

/** Gives the files of other people that still name them. */
export async function erasePerson(services: Services, id: number, userId: number): Promise<KeptOriginal[]> {
  // Committed first, so that a pair which holds up the erasure is there to be settled.
  await changePool(services.db, async (trx) => pairMisreadTwins(trx, await loadRecords(trx, [id])));
  return changePool(services.db, async (trx) => {
    await requireNoDoubtfulMerge(trx, id);
    await requireNoScannedTwin(trx, id);
    const kept = await eraseWithin(trx, services, id);
    await logActivity(trx, userId, { task: 'Erase person', count: 1, context: { personId: id } });
    return kept;
  });
}

export async function eraseWithin(
  trx: Trx,
  { secretKey, features }: Pick<Services, 'secretKey' | 'features'>,
  id: number,
): Promise<KeptOriginal[]> {
  const person = await describeForErasure(trx, await requireRecord(trx, id));
  await blockReturn(trx, secretKey, person);
  const declared = fillingsOf({ features }, 'personData');
  for (const data of declared) await data.forget?.(trx, person, secretKey);
  await deletePeople(trx, [id]);
  for (const [table, columns] of declared.flatMap(({ texts = {} }) => Object.entries<string[]>(texts))) {
    await redactColumns(trx, person.mentions, table, columns);
    await redactJournal(trx, person.mentions, table, columns);
  }
  const kept = await forgetInPool(trx, person);
  await askToReclaim(trx);
  return kept;
}
