import { z } from 'zod';
import { LIMITS } from '../common/limits';
import { Id, PageQuery } from '../common/schemas';
import { PersonNotice } from '../pipelines/pipeline-schemas';
import { ENROLMENT_STATES, SEQUENCE_LIMITS, STEP_KINDS } from './options';
import { NewSequence, StepDraft } from './sequence-schemas';

export const NewEnrolments = z.object({
  personIds: z.array(Id).min(1, 'Select at least one person.').max(SEQUENCE_LIMITS.peoplePerCall),
  /** Fills the job's fields. People who are not yet in the job are added to it. */
  jobOrderId: Id.optional(),
});
export type NewEnrolments = z.infer<typeof NewEnrolments>;

export const SingleMail = NewEnrolments.extend({
  subject: StepDraft.shape.subject,
  body: StepDraft.shape.body,
  hasPrivacyNotice: NewSequence.shape.hasPrivacyNotice,
  /** Does not wait for the sending hours. The daily cap and the spacing still apply. */
  anyTime: z.boolean().default(false),
});
export type SingleMail = z.infer<typeof SingleMail>;

export const Enrolled = z.object({
  /** Those who are held are among them. */
  enrolled: z.number(),
  skipped: z.array(PersonNotice),
  held: z.array(PersonNotice),
  /** A colleague wrote lately, or the person has answered before. */
  warnings: z.array(PersonNotice),
  sequenceId: z.number(),
  message: z.string(),
});
export type Enrolled = z.infer<typeof Enrolled>;

export const FirstMailPreview = z.object({
  personId: z.number(),
  name: z.string(),
  outcome: z.enum(['ready', 'held', 'skipped']),
  /** Why they would be held or skipped. */
  reason: z.string().nullable(),
  /** As in an enrolment. */
  missing: z.array(z.string()),
  warnings: z.array(z.string()),
  to: z.string().nullable(),
  /** As it would be sent, with signature and footer. Null unless they are ready and a step is an email. */
  mail: z.object({ subject: z.string(), text: z.string() }).nullable(),
});
export type FirstMailPreview = z.infer<typeof FirstMailPreview>;

/** `people` is one page, with the held first, then the skipped, then those with a warning. */
export const EnrolmentPreview = z.object({
  /** What would make enrolling fail for everyone, and so what to put right first. */
  blocker: z
    .object({ kind: z.enum(['mailbox', 'postal-address', 'job', 'archived']), message: z.string() })
    .nullable(),
  from: z.string().nullable(),
  /** The earliest that the first step can happen. */
  startsAt: z.string().nullable(),
  ready: z.number(),
  held: z.number(),
  skipped: z.number(),
  warned: z.number(),
  people: z.array(FirstMailPreview),
  total: z.number(),
});
export type EnrolmentPreview = z.infer<typeof EnrolmentPreview>;

export const Enrolment = z.object({
  id: z.number(),
  personId: z.number(),
  name: z.string(),
  sequenceId: z.number(),
  /** For a single mail, its subject. */
  sequenceName: z.string(),
  isSingleMail: z.boolean(),
  job: z.object({ id: z.number(), title: z.string() }).nullable(),
  ownerId: z.number(),
  ownerName: z.string(),
  /** Only the owner can resume it or bring it forward. Anyone can pause it, stop it or mark it as replied. */
  isMine: z.boolean(),
  state: z.enum(ENROLMENT_STATES),
  /** Held by hand or by a restore, until it is resumed. Any other hold lifts by itself. */
  isPaused: z.boolean(),
  /** An out-of-office has postponed the next step. */
  isAway: z.boolean(),
  /** Why it is held, waits or has ended. */
  detail: z.string().nullable(),
  /** The fields for whose lack it is held, or `UNCONFIRMED_EMAIL`. Editing the person or the job frees it. */
  missing: z.array(z.string()),
  stepsDone: z.number(),
  stepCount: z.number(),
  /** `at` is the earliest time. The daily cap and the spacing may make it later. */
  next: z.object({ kind: z.enum(STEP_KINDS), at: z.string() }).nullable(),
  lastSentAt: z.string().nullable(),
  createdAt: z.string(),
});
export type Enrolment = z.infer<typeof Enrolment>;

export const EnrolmentQuery = PageQuery.extend({
  limit: PageQuery.shape.limit.default(LIMITS.pageSize),
  state: z.enum(ENROLMENT_STATES).optional(),
});
export type EnrolmentQuery = z.infer<typeof EnrolmentQuery>;

/** Newest first. `counts` ignores the `state` filter. */
export const EnrolmentPage = z.object({
  enrolments: z.array(Enrolment),
  total: z.number(),
  counts: z.record(z.enum(ENROLMENT_STATES), z.number()),
});
export type EnrolmentPage = z.infer<typeof EnrolmentPage>;

export const ChangedEnrolments = z.object({ changed: z.number(), message: z.string() });
export type ChangedEnrolments = z.infer<typeof ChangedEnrolments>;

/** What keeps the caller's mail from going, and how much of today's cap is used. */
export const SendingStatus = z.object({
  blocker: EnrolmentPreview.shape.blocker,
  problem: z.string().nullable(),
  /** Their mailbox was paused because too much bounced. */
  isPausedByBounces: z.boolean(),
  /** How many of their enrolments a restore has paused. */
  pausedByRestore: z.number(),
  sentToday: z.number(),
  dailyCap: z.number(),
  due: z.number(),
  /** The earliest that the hours, the cap and the spacing let their next mail go. */
  nextMailAt: z.string().nullable(),
});
export type SendingStatus = z.infer<typeof SendingStatus>;

export const UnsubscribeToken = z.object({ token: z.string().min(1).max(200) });

export const Subscription = z.object({ isUnsubscribed: z.boolean(), postalAddress: z.string() });
export type Subscription = z.infer<typeof Subscription>;
