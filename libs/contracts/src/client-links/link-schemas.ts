import { z } from 'zod';
import { Id } from '../common/schemas';
import { CLEANED_REASONS } from '../people/cleaned-copies';
import { tidyText } from '../normalise/tidy-text';
import { CLIENT_DECISIONS, CLIENT_LINK_LIMITS } from './options';
import { TextApproval, TextState } from './text-schemas';

export const NewClientLink = z.object({
  recipient: z
    .string()
    .overwrite(tidyText)
    .max(CLIENT_LINK_LIMITS.nameLength)
    .default('')
    .describe('Whom it is for. Their answers carry this name'),
  days: z.number().int().min(1).max(CLIENT_LINK_LIMITS.mostDays).default(CLIENT_LINK_LIMITS.defaultDays),
});
export type NewClientLink = z.infer<typeof NewClientLink>;

export const CreatedClientLink = z.object({
  id: z.number(),
  url: z.string().describe('Given only this once'),
  expiresAt: z.string(),
});
export type CreatedClientLink = z.infer<typeof CreatedClientLink>;

export const ClientLink = z.object({
  id: z.number(),
  recipient: z.string(),
  status: z.enum(['active', 'expired', 'revoked', 'job-closed']),
  createdBy: z.string(),
  createdAt: z.string(),
  expiresAt: z.string(),
  lastOpenedAt: z.string().nullable().describe('By someone who was not signed in'),
});
export type ClientLink = z.infer<typeof ClientLink>;

export const ClientLinkList = z.object({ links: z.array(ClientLink) });
export type ClientLinkList = z.infer<typeof ClientLinkList>;

export const ClientFeedback = z.object({
  id: z.number(),
  jobOrderId: z.number(),
  job: z.string(),
  personId: z.number(),
  name: z.string(),
  author: z.string(),
  decision: z.enum(CLIENT_DECISIONS).nullable(),
  comment: z.string(),
  at: z.string(),
});
export type ClientFeedback = z.infer<typeof ClientFeedback>;

/** Newest first. */
export const ClientFeedbackList = z.object({ feedback: z.array(ClientFeedback), total: z.number() });
export type ClientFeedbackList = z.infer<typeof ClientFeedbackList>;

export const SeenFeedback = z.object({ ids: z.array(Id).min(1).max(100) });

const ResumeFile = z.object({
  id: z.string(),
  name: z.string(),
  cleanedBecause: z.enum(CLEANED_REASONS).optional().describe('The client would get a cleaned copy'),
});

export const Submission = z.object({
  personId: z.number(),
  name: z.string(),
  stageName: z.string(),
  hiddenBecause: z.string().nullable().describe('Null if the client sees them'),
  writeUp: z.string(),
  newestResume: ResumeFile.nullable(),
  attachedResume: ResumeFile.nullable(),
  textState: TextState,
});
export type Submission = z.infer<typeof Submission>;

/** Everyone in a job who is at Submitted or beyond, or has a write-up. */
export const SubmissionList = z.object({ submissions: z.array(Submission) });
export type SubmissionList = z.infer<typeof SubmissionList>;

/** A field that is left out stays as it is. */
export const SubmissionEdit = z.object({
  writeUp: z.string().trim().max(CLIENT_LINK_LIMITS.writeUpLength).optional(),
  previousWriteUp: z.string().optional().describe('If a colleague has changed it since, the edit is refused'),
  attachedFileId: z.uuid().nullable().optional().describe('A resume that the client may download uncleaned'),
  approval: TextApproval.optional().describe('Without one, the client gets no summary or resume text'),
});
export type SubmissionEdit = z.infer<typeof SubmissionEdit>;
