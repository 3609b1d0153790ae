import { z } from 'zod';
import { Id } from '../common/schemas';
import { CALL_OUTCOMES } from './call-outcomes';
import { PERSON_LIMITS } from './person-rules';

export const TimelineEvent = z.object({
  key: z.string().describe('Unique in the timeline'),
  kind: z.string().describe('Lower-case words with hyphens, such as note, call or client-feedback'),
  at: z.string(),
  text: z.string(),
  by: z.string().nullable().describe('Who did it'),
  link: z.object({ label: z.string(), to: z.string() }).optional().describe('A page of the app'),
  deletePath: z.string().optional().describe('The DELETE call that removes it, if the caller may'),
});
export type TimelineEvent = z.infer<typeof TimelineEvent>;

export const Timeline = z.object({ events: z.array(TimelineEvent), total: z.number() });
export type Timeline = z.infer<typeof Timeline>;

export const NewCall = z.object({
  outcome: z.enum(CALL_OUTCOMES),
  note: z.string().trim().max(PERSON_LIMITS.note).default(''),
  jobOrderId: Id.optional().describe('The job that it was about, in which their stage may move forward'),
});
export type NewCall = z.input<typeof NewCall>;

export const CallParams = z.object({ id: Id, callId: Id });

export const LastContact = z.object({
  personId: z.number().describe('As it was asked for, even if that record has been merged since'),
  at: z.string(),
  by: z.string(),
  how: z.string().describe('Such as "Left a voicemail"'),
});
export type LastContact = z.infer<typeof LastContact>;
