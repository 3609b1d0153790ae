// What a resume's sighting says after a new reading of its file.
import { PERSON_LIMITS, type PersonField } from '@sourcedesk/contracts';
import { ERASED_TEXT } from '../people/erasing/mentions';
import { identityOf } from '../people/merging/identity';
import { claimKey } from '../people/records/claims';
import { mailboxKey } from '../people/records/contact-keys';
import {
  TEXT_FIELDS,
  type Details,
  type PersonRecord,
  type TextField,
} from '../people/records/person-record';
import { reviseCareer } from './revise-career';
import { unredactDetails } from './unredact-details';

/** Enough of a number's end to know it again under another country code. */
const SUBSCRIBER_DIGITS = 7;

export function reviseDetails(
  before: Details,
  read: Details,
  record: Pick<PersonRecord, 'sightings' | 'optOut'>,
  { isFromVendor = false, isFalseMatch = false } = {},
): Details {
  const edits = record.sightings.flatMap(({ details }) => (details.overruled ? details : []));
  // An edit overrules a value by its text, so another reading of the same words would get past it.
  const isOverruled = (field: PersonField): boolean =>
    edits.some(({ overruled = [] }) => overruled.some((key) => key.startsWith(claimKey(field, ''))));
  const isEdited = (field: TextField): boolean => isOverruled(field) || edits.some((edit) => edit[field]);
  const stored = isFalseMatch ? unredactDetails(before, read, TEXT_FIELDS.filter(isEdited)) : before;
  // A board's own fields outrank its resume, and nothing tells which of the two gave a value.
  const newer = <Part extends keyof Details>(part: Part): Details[Part] =>
    isFromVendor ? (stored[part] ?? read[part]) : (read[part] ?? stored[part]);
  const career = isFromVendor || !read.jobs ? undefined : reviseCareer(stored, read);

  const details: Details = {
    ...stored,
    // How far a "no" reaches depends on the name.
    name: isOverruled('name') ? stored.name : record.optOut ? (stored.name ?? read.name) : newer('name'),
    links: newer('links'),
    skills: newer('skills'),
    jobs: career ? career.jobs : newer('jobs'),
    education: newer('education'),
    ...withNewContacts(stored, read, record, isOverruled),
  };
  for (const field of TEXT_FIELDS) {
    if (isEdited(field) || (!isFalseMatch && stored[field]?.includes(ERASED_TEXT))) continue;
    details[field] = career && (field === 'title' || field === 'company') ? career[field] : newer(field);
  }
  return details;
}

/** None is dropped: mail, merges and opt-outs may rest on it. */
function withNewContacts(
  stored: Details,
  read: Details,
  { sightings }: Pick<PersonRecord, 'sightings'>,
  isOverruled: (field: PersonField) => boolean,
): Pick<Details, 'emails' | 'phones' | 'profiles'> {
  const known = identityOf(sightings);
  function extended<T>(
    field: PersonField,
    isKnown: (value: T) => boolean,
    held?: T[],
    found: T[] = [],
  ): T[] | undefined {
    const added = isOverruled(field) ? [] : found.filter((value) => !isKnown(value));
    return added.length > 0 ? [...(held ?? []), ...added].slice(0, PERSON_LIMITS.contacts) : held;
  }
  const hasEnding = (number: string): boolean =>
    [...known.phones].some((other) => other.endsWith(number.slice(-SUBSCRIBER_DIGITS)));
  return {
    emails: extended('email', (email) => known.mailboxes.has(mailboxKey(email)), stored.emails, read.emails),
    phones: extended('phone', ({ number }) => hasEnding(number), stored.phones, read.phones),
    // One person has one profile, so a second would be a referee's.
    profiles: extended('linkedinUrl', () => known.slugs.size > 0, stored.profiles, read.profiles),
  };
}
