import type { EnrolmentState, StepKind } from '@sourcedesk/contracts';
import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/schema';

/** An open step as it was when a call completed it or took it back. */
export interface CallTask {
  /** Its row of `enrolmentSteps`. */
  takenId: number;
  /** Null for a connection request that was queued. */
  taskId: number | null;
  title: string;
  script: string | null;
  dueDate: string;
  ownerId: number;
  /** Set if the call completed it. */
  doneAt?: string;
}

declare module '../../platform/database/schema' {
  interface Tables {
    sequences: {
      id: Generated<number>;
      ownerId: number;
      name: string;
      hasPrivacyNotice: Generated<boolean>;
      /** One mail to a selection. It is its sender's alone, and may go to someone who is in a sequence. */
      isSingleMail: Generated<boolean>;
      /** Of a single mail: it does not wait for the sending hours. */
      anyTime: Generated<boolean>;
      /** Counts the edits. */
      version: Generated<number>;
      isArchived: Generated<boolean>;
      createdAt: Generated<Date>;
    };
    sequenceSteps: {
      id: Generated<number>;
      sequenceId: number;
      position: number;
      kind: StepKind;
      subject: string;
      body: string;
      waitDays: number;
      /** It keeps its position, which says where those who had it go on. */
      isRemoved: Generated<boolean>;
    };
    /** The database allows a person one that is live, not counting single mails. */
    enrolments: {
      id: Generated<number>;
      sequenceId: number;
      isSingleMail: Generated<boolean>;
      personId: number;
      ownerId: number;
      mailboxId: number;
      jobOrderId: number | null;
      /** Chosen again for the first mail, and kept from then on. */
      address: string | null;
      addressKey: string | null;
      /** Set once a mail has gone. */
      threadId: number | null;
      state: Generated<EnrolmentState>;
      /** For a hold that lasts until someone resumes. */
      pausedBy: 'user' | 'restore' | null;
      detail: string | null;
      missing: ColumnType<string[], string | undefined, string>;
      /** The next step, and the earliest time for it. The time is null while its mail is in the outbox. */
      stepId: number | null;
      dueAt: Date | null;
      /** The step that was brought forward. */
      hurriedStepId: number | null;
      awayUntil: Date | null;
      /** When to see whether the hold still applies. A trigger sets it when the person changes. */
      recheckAt: Date | null;
      /** A merge put another in its place. It is listed again if the merge is undone. */
      isDuplicate: Generated<boolean>;
      /** It would be live but for a call. Whatever would have ended it since clears this. */
      isStoppedByCall: Generated<boolean>;
      /** Likewise, what would be open but for a call. */
      callTasks: ColumnType<CallTask[], string | undefined, string>;
      createdAt: Generated<Date>;
    };
    /** One step for one person, at most once. It outlives their erasure, since the cap and the figures count it. */
    enrolmentSteps: {
      id: Generated<number>;
      enrolmentId: number | null;
      stepId: number;
      mailboxId: number;
      messageId: number | null;
      taskId: number | null;
      invitationRunId: number | null;
      /** Null while its mail is in the outbox. */
      doneAt: Date | null;
      isMail: Generated<boolean>;
      /** False for a mail that the server refused. */
      isSent: Generated<boolean>;
      isFirstMail: Generated<boolean>;
      isReplied: Generated<boolean>;
      isBounced: Generated<boolean>;
      isUnsubscribed: Generated<boolean>;
    };
    sequenceQueues: {
      mailboxId: number;
      /** When a job that is already enqueued will look at the mailbox's enrolments. */
      turnAt: Date | null;
      /** The end of the gap after its last mail. */
      restUntil: Date | null;
    };
  }
}

export type SequenceRecord = Selectable<Tables['sequences']>;
export type StepRecord = Selectable<Tables['sequenceSteps']>;
export type EnrolmentRecord = Selectable<Tables['enrolments']>;
