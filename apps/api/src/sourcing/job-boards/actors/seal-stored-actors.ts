import type { BoardActor } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import type { Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { sealActor, sealInputHash } from './sealed-actor';

/** Release 0.1.0 stored templates as plain text, and a migration has no key to seal them with. */
export async function sealStoredActors(trx: Trx, { secretKey }: Services): Promise<void> {
  const actors = await trx
    .selectFrom('boardActors')
    .select(['board', 'settings'])
    .$narrowType<{ settings: BoardActor }>()
    .where(sql<boolean>`jsonb_exists(settings, 'inputTemplate')`)
    .execute();
  for (const { board, settings } of actors)
    await trx
      .updateTable('boardActors')
      .set(sealActor(secretKey, settings))
      .where('board', '=', board)
      .execute();

  const runs = await trx
    .selectFrom('boardRuns')
    .select(['campaignId', 'run', 'actor', 'inputHash', 'endedAt'])
    .$narrowType<{ actor: BoardActor }>()
    .where(sql<boolean>`jsonb_exists(actor, 'inputTemplate')`)
    .execute();
  for (const { campaignId, run, actor, inputHash, endedAt } of runs) {
    const { settings, sealedTemplate } = sealActor(secretKey, actor);
    await trx
      .updateTable('boardRuns')
      .set({
        actor: settings,
        sealedTemplate: endedAt ? null : sealedTemplate,
        inputHash: inputHash && sealInputHash(secretKey, inputHash),
      })
      .where((eb) => eb.and({ campaignId, run }))
      .execute();
  }
  if (actors.length + runs.length > 0) await askToReclaim(trx);
}
