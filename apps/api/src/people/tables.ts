import type { Education, Job, MergeReason, PhoneKind, SocialLinks } from '@sourcedesk/contracts';
import type { Generated } from 'kysely';
import type { PersonSource } from './person-draft';
import type { Details } from './records/person-record';

export type ContactKind = 'email' | 'phone' | 'slug' | 'member';

export interface PeopleTables {
  /** Derived from the person's sightings by `storeRecords`, except for the id and the two flags. */
  people: {
    id: Generated<number>;
    name: Generated<string>;
    /** The folded full name, which namesakes share. */
    nameKey: string | null;
    firstName: string | null;
    lastName: string | null;
    title: string | null;
    company: string | null;
    location: string | null;
    linkedinUrl: string | null;
    summary: string | null;
    skills: Generated<string[]>;
    links: Generated<SocialLinks>;
    jobs: Generated<Job[]>;
    education: Generated<Education[]>;
    resumeFileId: string | null;
    activeAt: Date | null;
    doNotContact: Generated<boolean>;
    isSample: Generated<boolean>;
    createdAt: Generated<Date>;
  };
  /** One row for each batch that brought something new, and for each edit. */
  sources: PersonSource & { id: Generated<number>; peopleAdded: Generated<number>; seenAt: Generated<Date> };
  /** What one source said about one person. A merge or its undoing changes `personId`, and nothing else ever changes. */
  sightings: {
    /** A hash of the content, so that a row or resume seen again is recognised. */
    id: string;
    personId: number;
    sourceId: number;
    position: number;
    details: Details;
    resumeFileId: string | null;
    resumeText: string | null;
  };
  /** Emails, phones and LinkedIn profile keys, each with its first source. Derived from the sightings. */
  contactPoints: {
    personId: number;
    position: number;
    kind: ContactKind;
    value: string;
    /** The holder's surname and initial, to find one person among thousands who share a mailbox. */
    nameKey: string;
    phoneKind: PhoneKind | null;
    extension: string | null;
    /** Taken off the person by an edit. Kept so that an old file still finds them. */
    isRemoved: boolean;
    sourceId: number;
  };
  notes: {
    id: Generated<number>;
    personId: number;
    authorId: number;
    text: string;
    createdAt: Generated<Date>;
  };
  /** What a merge brought to a person, so that it can be taken away again. */
  merges: {
    id: Generated<number>;
    personId: number;
    /** Null when what joined was a new row, with no record of its own. */
    absorbedId: number | null;
    reason: MergeReason;
    /** Null when the rules merged. */
    mergedBy: number | null;
    sightingIds: string[];
    noteIds: number[];
    /** The absorbed person's rows of that table, each with its campaign's `run`. */
    campaignContacts: unknown[];
    mergedAt: Generated<Date>;
  };
  /** `strength` is a place in DUPLICATE_REASONS. */
  possibleDuplicates: { personId: number; otherId: number; strength: number };
  /** "Not the same person", stored both ways. It names sightings, so that it follows people through merges. */
  separations: { sightingId: string; otherSightingId: string };
  erasedKeys: { hash: string };
}
