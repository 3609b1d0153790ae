import type { MergeReason } from '@sourcedesk/contracts';
import { isNameless, overlap, type Identity } from './identity';

export function haveDifferentSlugs(a: Identity, b: Identity): boolean {
  return a.slugs.size > 0 && b.slugs.size > 0 && !overlap(a.everSlugs, b.everSlugs);
}

/** Why the two are one person, or null if the rules leave that to a recruiter. */
export function mergeReason(
  a: Identity,
  b: Identity,
  isSharedMailbox: (email: string) => boolean,
): MergeReason | null {
  if (haveDifferentSlugs(a, b)) return null;
  if (overlap(a.slugs, b.slugs) || overlap(a.members, b.members)) return 'profile';

  for (const email of a.emails) {
    if (!b.emails.has(email)) continue;
    if (overlap(a.shortNames, b.shortNames) || overlap(a.fullNames, b.fullNames)) return 'email';
    if (isNameless(a) && isNameless(b)) return 'email';
    // A missing name fits anyone, so it decides nothing where several people use the mailbox.
    if ((isNameless(a) || isNameless(b)) && !isSharedMailbox(email)) return 'email';
  }
  return overlap(a.phones, b.phones) && overlap(a.fullNames, b.fullNames) ? 'phone' : null;
}
