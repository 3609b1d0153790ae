import { SHELL, type AppReleases, type Release } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Db } from '../database/schema';
import { conflictsOf } from './conflicts';
import { servedBuilds } from './release-store';

/** Older ones stay served, and can be promoted by name. */
const NEWEST_LISTED = 20;

export async function listReleases(db: Db, onlyApp?: string): Promise<AppReleases[]> {
  const served = await servedBuilds(db);
  const all = db
    .selectFrom('releasePointers')
    .selectAll()
    .orderBy(sql`app = ${SHELL}`, 'desc')
    .orderBy('app');
  const pointers = await (onlyApp ? all.where('app', '=', onlyApp) : all).execute();

  return Promise.all(
    pointers.map(
      async ({ app, liveId, canaryId, canaryPercent, earlierIds, lastChange, changedBy, changedAt }) => {
        const rollbackId = (canaryId ? liveId : earlierIds.at(-1)) ?? null;
        const ofApp = db.selectFrom('releases').where('app', '=', app).orderBy('id', 'desc');
        const rows = await ofApp
          .selectAll()
          .where((eb) =>
            eb('id', 'in', ofApp.select('id').limit(NEWEST_LISTED)).or('id', 'in', [
              liveId ?? 0,
              canaryId ?? 0,
              rollbackId ?? 0,
            ]),
          )
          .execute();
        const releases = rows.map(({ id, build, publishedAt, ...release }): Release => ({
          ...release,
          state: id === liveId ? 'live' : id === canaryId ? 'canary' : 'kept',
          publishedAt: publishedAt.toISOString(),
          conflicts: conflictsOf(build, served),
        }));
        return {
          app,
          canaryPercent,
          rollbackTo: rows.find(({ id }) => id === rollbackId)?.version ?? null,
          lastChange:
            lastChange && changedAt
              ? { message: lastChange, by: changedBy, at: changedAt.toISOString() }
              : null,
          releases,
        };
      },
    ),
  );
}
