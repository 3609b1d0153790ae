// Not a preference, because every user can read those and a template may hold more than they should see.
import type { BoardActor, JobBoard } from '@sourcedesk/contracts';
import type { Db } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { openActor, sealActor } from './sealed-actor';

export async function findActor(
  { db, secretKey }: Services,
  board: JobBoard,
): Promise<BoardActor | undefined> {
  const row = await db
    .selectFrom('boardActors')
    .select(['settings', 'sealedTemplate'])
    .where('board', '=', board)
    .executeTakeFirst();
  return row && openActor(secretKey, row.settings, row.sealedTemplate);
}

export async function saveActor(
  { db, secretKey }: Services,
  board: JobBoard,
  actor: BoardActor,
): Promise<void> {
  const stored = sealActor(secretKey, actor);
  await db
    .insertInto('boardActors')
    .values({ board, ...stored })
    .onConflict((conflict) => conflict.column('board').doUpdateSet(stored))
    .execute();
}

export async function removeActor(db: Db, board: JobBoard): Promise<void> {
  await db.deleteFrom('boardActors').where('board', '=', board).execute();
}
