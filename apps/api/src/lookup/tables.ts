import type {
  LatePhones,
  LookupOutcome,
  LookupStep,
  PhoneMark,
  StepOutcome,
  VendorFailureKind,
} from '@sourcedesk/contracts';
import type { Generated, JSONColumnType } from 'kysely';
import type { ContactRef } from './found-contacts';

export type AnswerOutcome = 'found' | 'no-match' | 'unconfirmed' | 'erased';

export interface LookupTables {
  /** What a provider said to a question, so that it is not paid again. The details themselves are in the pool. */
  lookupAnswers: {
    source: string;
    /** A keyed hash of the profile, or of the name, city and employer. */
    key: string;
    /** Someone is asking now, and others wait for their answer. */
    claimedUntil: Date | null;
    answeredAt: Date | null;
    outcome: AnswerOutcome | null;
    sightingIds: Generated<string[]>;
  };
  /** Phones that a provider promised with a sighting. */
  latePhones: {
    sightingId: string;
    source: string;
    /** What the provider needs to hand them over. */
    ticket: string;
    userId: number;
    state: LatePhones['state'];
    reason: string | null;
    phonesSightingId: string | null;
    askedAt: Generated<Date>;
  };
  /** One row for each source that answered or failed, for the hit rates. It names nobody. */
  lookupOutcomes: {
    userId: number;
    source: string;
    outcome: StepOutcome;
    failure: VendorFailureKind | null;
    /** No call was made. */
    wasRemembered: boolean;
    isBackground: boolean;
    createdAt: Generated<Date>;
  };
  /** What a screen shows beside its result. Kept for a day. */
  lookupReports: {
    id: Generated<number>;
    ownerId: number;
    outcome: LookupOutcome;
    personId: number | null;
    steps: JSONColumnType<LookupStep[]>;
    found: JSONColumnType<ContactRef[]>;
    createdAt: Generated<Date>;
  };
  phoneMarks: { number: string; mark: PhoneMark; userId: number; markedAt: Generated<Date> };
}
