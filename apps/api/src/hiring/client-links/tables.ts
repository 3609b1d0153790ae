import type { ClientDecision } from '@sourcedesk/contracts';
import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Tables {
    clientLinks: {
      id: Generated<number>;
      jobOrderId: number;
      tokenHash: string;
      recipient: Generated<string>;
      createdBy: number;
      createdAt: Generated<Date>;
      expiresAt: Date;
      revokedAt: Date | null;
      lastOpenedAt: Date | null;
    };
    /** What the recruiter has added to one person's profile for one job's client. */
    submissions: {
      entryId: number;
      writeUp: Generated<string>;
      attachedFileId: string | null;
      /** The resume whose text was approved. */
      approvedFileId: string | null;
      /** Hashes of cleaned lines. Null until a recruiter has been through the text. */
      approvedLines: string[] | null;
      /** These outweigh an approval, and hold for a later resume too. */
      struckLines: Generated<string[]>;
    };
    /** Only ever added to: a change of mind is another row. */
    clientFeedback: {
      id: Generated<number>;
      entryId: number;
      linkId: number;
      author: string;
      decision: ClientDecision | null;
      comment: Generated<string>;
      createdAt: Generated<Date>;
      seenAt: Date | null;
    };
  }
}
