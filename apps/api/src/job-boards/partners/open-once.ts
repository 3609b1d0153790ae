import { VendorError } from '../../vendors/vendor-error';
import { whyBarred } from '../profiles/barred-people';
import { findInLedger, type Finding, type ProfileKey } from '../profiles/ledger';
import { saveProfiles } from '../profiles/save-profiles';
import { wasRefused } from '../profiles/was-refused';
import { overlay, withResume } from '../profiles/with-resume';
import type { BoardRun } from '../runs/board-run';
import { withLease } from '../runs/lease';
import type { Hit, PartnerBoard } from './partner-board';

/** Pays for a profile only if nobody in the company ever has, or may have. */
export function openOnce(
  { services, source, buyer, signal }: BoardRun,
  entry: ProfileKey,
  hit: Hit,
  beforePaying: () => Promise<void>,
  open: () => ReturnType<PartnerBoard['open']>,
): Promise<Finding> {
  const { db } = services;
  // A campaign that wants the same profile waits here, and then finds it in the ledger.
  return withLease(db, `profile ${entry.key}`, signal, async () => {
    const known = await findInLedger(db, entry, buyer);
    if (known) return known;
    const barred = await whyBarred(services, hit.draft, hit.emailMd5);
    if (barred) return { leftOut: barred, isPaid: false };

    await beforePaying();
    await db
      .insertInto('boardProfiles')
      .values({ ...entry, ...buyer, state: 'requested' })
      .execute();
    const opened = await open().catch(async (error: unknown) => {
      if (!(error instanceof VendorError) || !wasRefused(error)) throw error;
      await db
        .deleteFrom('boardProfiles')
        .where((eb) => eb.and({ ...entry }))
        .execute();
      if (error.facts.status !== 404 && error.facts.status !== 410) throw error;
    });
    if (!opened) return { leftOut: 'withdrawn', isPaid: false };

    const draft = await withResume(overlay(hit.draft, opened.draft), opened.resume);
    const purchase = { source: entry.source, label: source.label, buyer };
    const [finding] = await saveProfiles(services, purchase, [{ id: hit.id, draft }]);
    if (!finding) throw new Error('saveProfiles must give one finding for each profile');
    return finding;
  });
}
