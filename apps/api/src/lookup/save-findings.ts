import { sql } from 'kysely';
import type { Trx } from '../database/schema';
import { toArrival } from '../people/merging/arrival';
import { changePool } from '../people/records/lock-pool';
import { normaliseDraft } from '../people/records/normalise-draft';
import { saveArrivals } from '../people/save-people';
import type { Services } from '../services';
import type { Vendor } from '../vendors/vendor';
import type { Clues, Finding } from './contact-finder';
import { corroborated } from './corroborate';
import { latePhonesJob } from './late-phones-job';
import { rememberAnswer, type Answer, type Question } from './remembered-answers';

interface Asking {
  vendor: Vendor;
  question: Question;
  clues: Clues;
  userId: number;
}

/** Puts what a provider found in the pool, and remembers that it was asked, both or neither. */
export function saveFindings(services: Services, asking: Asking, findings: Finding[]): Promise<Answer> {
  const { db, secretKey } = services;
  const { vendor, question, clues, userId } = asking;
  const accepted = corroborated(clues, findings).filter(offersContact);
  if (accepted.length === 0) {
    const outcome = findings.some(offersContact) ? 'unconfirmed' : 'no-match';
    return rememberAnswer(db, question, { outcome, sightingIds: [] });
  }

  const arrivals = accepted.map(({ draft }, position) => toArrival(draft, position, false));
  return changePool(db, async (trx) => {
    const outcomes = await saveArrivals(trx, secretKey, arrivals, {
      kind: 'vendor',
      label: vendor.label,
      userId,
    });
    const saved = arrivals.filter(({ position }) => 'personId' in (outcomes[position] ?? {}));
    for (const { id, position } of saved) {
      const ticket = accepted[position]?.ticket;
      if (ticket) await expectPhones(trx, services, { sightingId: id, source: vendor.id, ticket, userId });
    }
    const isErased = outcomes.some((saving) => saving.outcome === 'blocked');
    const outcome = saved.length > 0 ? 'found' : isErased ? 'erased' : 'no-match';
    return rememberAnswer(trx, question, { outcome, sightingIds: saved.map(({ id }) => id) });
  });
}

function offersContact({ draft, ticket }: Finding): boolean {
  const { emails, phones } = normaliseDraft(draft).details;
  return Boolean(emails ?? phones ?? ticket);
}

async function expectPhones(
  trx: Trx,
  { jobs }: Services,
  promise: { sightingId: string; source: string; ticket: string; userId: number },
): Promise<void> {
  const row = { ...promise, state: 'pending' as const, reason: null };
  await trx
    .insertInto('latePhones')
    .values(row)
    .onConflict((conflict) => conflict.column('sightingId').doUpdateSet({ ...row, askedAt: sql`now()` }))
    .execute();
  await jobs.enqueue(trx, latePhonesJob, { sightingId: promise.sightingId });
}
