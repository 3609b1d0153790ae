import type { BatchCounts, SelectionBatch, WorkStatus } from '@sourcedesk/contracts';
import type { ColumnType, Generated, JSONColumnType, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/schema';

/** What is still to be done for a lead. */
export type LeadStep = 'pool' | 'providers' | 'verify' | 'done';

export type LeadOutcome =
  'found' | 'suggested' | 'not-found' | 'unanswered' | 'unchecked-scan' | 'do-not-contact' | 'erased';

declare module '../../platform/database/schema' {
  interface Tables {
    batches: {
      id: Generated<number>;
      ownerId: number;
      name: string;
      kind: Generated<'file' | SelectionBatch['kind']>;
      /** Providers are also asked about those who have contact details. */
      includesKnown: Generated<boolean>;
      cacheOnly: boolean;
      verifyEmail: boolean;
      /** As wide as the widest row. */
      header: JSONColumnType<string[]>;
      linkColumn: number;
      totalRecords: number;
      usableRecords: number;
      /** Nobody sees a batch while it is `uploading`. */
      status: Generated<WorkStatus | 'uploading'>;
      /** Rises with each job that is queued for the batch. A job with an older number does nothing. */
      turn: Generated<number>;
      /** Set while its job is ready to run and has no worker. */
      waitingSince: Date | null;
      /** Set while the current job runs. It outlasts a cancel until the calls in flight are saved and counted. */
      isWorking: Generated<boolean>;
      /** Some provider answered one of this batch's own calls, be it with a miss. */
      hasProviderAnswer: Generated<boolean>;
      phonesAwaitedSince: Date | null;
      counts: JSONColumnType<BatchCounts>;
      /** Why the batch no longer calls a vendor, by the vendor's id. */
      stoppedVendors: ColumnType<Record<string, string>, never, string>;
      failure: string | null;
      /** Its rows and leads have been deleted. */
      isExpired: Generated<boolean>;
      createdAt: Generated<Date>;
      finishedAt: Date | null;
    };
    /** The file's rows, from position 0. */
    batchRows: {
      batchId: number;
      position: number;
      /** A JSON list. Null once it has been cleared for an erasure. */
      cells: string | null;
      /** The position of its lead; null if it has no profile link. */
      lead: number | null;
    };
    /** One for each different profile or selected person, from position 0. Contact details stay in the pool. */
    batchLeads: {
      batchId: number;
      position: number;
      /** A selection's lead has this, and a file's has `profileKey` and `url`. An erasure clears all three. */
      personId: number | null;
      /** Another record that has contact details and may be them. */
      matchId: number | null;
      profileKey: string | null;
      url: string | null;
      step: Generated<LeadStep>;
      outcome: LeadOutcome | null;
      source: string | null;
      reason: string | null;
      awaitsPhones: Generated<boolean>;
      /** Why an email checker gave no verdict. */
      checkFailure: string | null;
    };
  }
}

export type StoredBatch = Selectable<Tables['batches']>;
export type StoredLead = Selectable<Tables['batchLeads']>;
