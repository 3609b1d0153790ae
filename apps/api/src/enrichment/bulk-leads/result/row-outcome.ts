import { isIncorrect, lookupSourceLabel, POOL_SOURCE } from '@sourcedesk/contracts';
import { hasDetails, type FoundContact } from '../../lookup/found-contacts';
import type { LookupResult } from '../../lookup/lookup-result';
import { OPTED_OUT_IN_FILE } from '../lead-store';
import type { StoredLead } from '../tables';

export interface RowOutcome {
  outcome:
    | 'Found'
    | 'Possible match'
    | 'Not found'
    | 'Unanswered'
    | 'Not looked up'
    | 'Do not contact'
    | 'Erased'
    | 'No profile link';
  reason: string;
  source?: string;
  contact?: FoundContact;
}

export const ERASED: RowOutcome = {
  outcome: 'Erased',
  reason: 'This row was cleared, because it named someone who has been erased.',
};

export function withoutLink(cell = ''): RowOutcome {
  const reason = cell.trim()
    ? 'The cell is not a link to a person’s LinkedIn profile.'
    : 'The cell for the link is empty.';
  return { outcome: 'No profile link', reason };
}

/** Sets what the batch learnt beside what the pool says `today`. The pool has the last word. */
export function outcomeOf(lead: StoredLead, today: LookupResult | undefined): RowOutcome {
  if (!today || today.outcome === 'erased') return ERASED;
  if (today.outcome === 'do-not-contact') return { outcome: 'Do not contact', reason: today.message };
  if (lead.source === OPTED_OUT_IN_FILE.source)
    return { outcome: 'Do not contact', reason: OPTED_OUT_IN_FILE.reason };
  if (!lead.outcome) return { outcome: 'Not looked up', reason: 'The batch had not reached this row.' };

  const [contact] = today.contacts;
  // What the batch found stays in its result, with its status, even if it has proved wrong since.
  if (contact && (today.outcome === 'found' || (lead.outcome === 'found' && hasDetails(contact)))) {
    const source = lead.source ?? POOL_SOURCE;
    const found =
      source === POOL_SOURCE ? 'Found in the talent pool.' : `Found by ${lookupSourceLabel(source)}.`;
    const reason = [
      found,
      ...notesOn(contact),
      lead.checkFailure && `Verification is incomplete: ${lead.checkFailure}`,
    ];
    return {
      outcome: 'Found',
      reason: reason.filter(Boolean).join(' '),
      source: lookupSourceLabel(source),
      contact,
    };
  }
  if (today.outcome === 'suggested') return { outcome: 'Possible match', reason: today.message };
  if (lead.outcome === 'suggested' && lead.matchId && lead.matchId !== today.personId)
    return { outcome: 'Possible match', reason: lead.reason ?? '' };
  if (lead.outcome === 'unchecked-scan') return { outcome: 'Not looked up', reason: lead.reason ?? '' };
  if (lead.outcome === 'unanswered') return { outcome: 'Unanswered', reason: lead.reason ?? '' };
  return {
    outcome: 'Not found',
    reason: [
      whyNotFound(lead),
      ...(contact?.invalidEmails.length ? ['An invalid email is left out.'] : []),
      ...(contact ? notesOn(contact) : []),
    ].join(' '),
  };
}

function whyNotFound({ outcome, source, reason }: StoredLead): string {
  if (outcome === 'found') return 'The contact details have since been removed from the talent pool.';
  if (outcome === 'suggested')
    return 'Its possible match was rejected or has lapsed. Resume the batch to ask any provider that has not been asked.';
  if (outcome === 'do-not-contact') return 'They were marked Do not contact when the batch ran.';
  // A miss has a source only if that provider promised phones.
  return source ? 'No email was found.' : (reason ?? '');
}

function notesOn({ latePhones, phones, isSample }: FoundContact): string[] {
  const notes = [
    latePhones?.state === 'pending' &&
      `${lookupSourceLabel(latePhones.source)} is still looking for phones; download the result again later.`,
    latePhones?.state === 'failed' && `Promised phones did not arrive. ${latePhones.reason ?? ''}`,
    phones.some(isIncorrect) && 'A phone that is marked Incorrect is left out.',
    isSample && 'This is a fictional sample person.',
  ];
  return notes.filter((note) => note !== false);
}
