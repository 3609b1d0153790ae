import type { LookupStep } from '@sourcedesk/contracts';
import type { Objection } from '../../pool/people/opt-outs/may-contact';
import type { Services } from '../../platform/services';
import type { VendorClient } from '../../platform/vendors/vendor-client';
import { VendorError } from '../../platform/vendors/vendor-error';
import type { Clues, ContactFinder, Finding } from './contact-finder';
import { isNameOnly } from './corroborate';
import {
  awaitsPhones,
  hasDetails,
  isReachable,
  loadFoundContacts,
  type FoundContact,
} from './found-contacts';
import { ONLY_WRONG_DETAILS } from './lookup-result';
import type { LookupCaller } from './record-outcomes';
import { answerOnce, questionKey, type Answer } from './remembered-answers';
import { saveFindings } from './save-findings';
import { sortFindings, type Sorted } from './sort-findings';

/** The guard is asked again if a call has waited this long for its turn. */
const GUARD_LASTS_MS = 500;

export interface ProviderReply {
  step: Omit<LookupStep, 'source'>;
  contacts?: FoundContact[];
  objection?: Objection;
  /** Who owns the profile. It can lack contact details, and still tell the next provider whom to look for. */
  owner?: Finding;
  suggestionIds?: number[];
}

export interface Asking {
  caller: LookupCaller;
  askAgain: boolean;
  /** Asks the guard about whoever is being looked up. */
  objection: () => Promise<Objection | undefined>;
}

const NOT_ASKED: Record<Objection, string> = {
  'do-not-contact': 'Not asked: this person is marked Do not contact.',
  erased: 'Not asked: this person was erased.',
  sample: 'Not asked: this is a fictional sample person.',
  'unchecked-scan': 'Not asked: their scan has not been checked.',
};

class Objected extends Error {
  constructor(readonly objection: Objection) {
    super(NOT_ASKED[objection]);
  }
}

const skipped = (message: string): ProviderReply => ({ step: { outcome: 'skipped', message } });

/** One provider's turn in a look-up. Its failure is a step, not an error. */
export async function askProvider(
  services: Services,
  finder: ContactFinder,
  clues: Clues,
  { caller, askAgain, objection }: Asking,
): Promise<ProviderReply> {
  const { db, secretKey, vendors } = services;
  const { vendor } = finder;
  const guard = guardWith(objection);
  const client = await vendors.connect(vendor, { ...caller, beforeSend: guard });
  if (!client) return { step: { outcome: 'not-set-up', message: 'Not set up.' } };
  const lacking = finder.lacks(clues);
  if (lacking) return skipped(`Not asked: it needs ${lacking}.`);
  if (clues.avoid && !finder.previewsNamesakes)
    return skipped('Not asked: it would charge before an erased person of this name could be ruled out.');

  const question = { source: vendor.id, key: questionKey(secretKey, clues) };
  const afresh = askAgain || finder.mostCredits === 0;
  let sorted: Sorted = { accepted: [], suggestionIds: [] };
  try {
    const answer = await answerOnce(services, question, { afresh, signal: caller.signal }, async () => {
      await guard();
      const findings = await find(finder, client, clues);
      sorted = await sortFindings(services, vendor.id, clues, findings);
      return saveFindings(services, { vendor, question, userId: caller.userId }, findings, sorted.accepted);
    });
    const saved = await loadFoundContacts(
      db,
      answer.sightingIds.map((sightingId) => ({ source: vendor.id, sightingId })),
    );
    const contacts = saved.filter(
      (contact) => isReachable(contact) || awaitsPhones(contact) || contact.doNotContact,
    );
    const { accepted, suggestionIds } = sorted;
    const said = suggestionIds.length > 0 ? SUGGESTED : describe(answer, saved, clues);
    // Only an erasure takes a sighting out of the pool.
    const isErased = answer.outcome === 'erased' || (answer.outcome === 'found' && saved.length === 0);
    return {
      step: { ...said, rememberedFrom: answer.answeredAt?.toISOString() },
      contacts,
      suggestionIds,
      owner: clues.profile && accepted[0],
      objection: isErased ? 'erased' : undefined,
    };
  } catch (error) {
    if (error instanceof Objected) return { ...skipped(error.message), objection: error.objection };
    if (!(error instanceof VendorError)) throw error;
    return {
      step: { outcome: 'failed', message: error.summary, failure: error.kind, needsAdmin: error.needsAdmin },
    };
  }
}

function guardWith(objection: Asking['objection']): () => Promise<void> {
  let passedAt = -Infinity;
  return async () => {
    if (performance.now() - passedAt < GUARD_LASTS_MS) return;
    const found = await objection();
    if (found) throw new Objected(found);
    passedAt = performance.now();
  };
}

async function find(finder: ContactFinder, client: VendorClient, clues: Clues): Promise<Finding[]> {
  try {
    return await finder.find(client, clues);
  } catch (error) {
    if (error instanceof VendorError && error.kind === 'no-match') return [];
    throw error;
  }
}

const SUGGESTED = {
  outcome: 'unconfirmed',
  message: 'It has a match by name only, which is saved only if a recruiter confirms it.',
} as const;

function describe({ outcome }: Answer, contacts: FoundContact[], clues: Clues): ProviderReply['step'] {
  if (contacts.some(isReachable)) {
    const caution = isNameOnly(clues)
      ? ' Only the name was compared, so check that it is the right person.'
      : '';
    return { outcome: 'found', message: `Found, and saved to the talent pool.${caution}` };
  }
  if (contacts.some(awaitsPhones))
    return { outcome: 'waiting', message: 'No email. It is looking for phone numbers.' };
  if (contacts.some(({ doNotContact }) => doNotContact))
    return { outcome: 'found', message: 'It found someone who is marked Do not contact.' };
  if (contacts.some(hasDetails)) return { outcome: 'no-match', message: ONLY_WRONG_DETAILS };
  if (outcome === 'unconfirmed') {
    const whom = clues.profile
      ? 'cannot be offered for this profile'
      : 'does not fit the name, city or employer that you typed';
    return { outcome, message: `It found someone who ${whom}, so nothing was saved.` };
  }
  return { outcome: 'no-match', message: 'No contact details.' };
}
