// A person's summary and resume text, which a client gets only once a recruiter has approved it.
import { z } from 'zod';

const LineId = z.string().regex(/^[\w-]{12}$/);

const TextLine = z.object({ id: z.string().describe('Lines that read the same share it'), text: z.string() });
export type TextLine = z.infer<typeof TextLine>;

const TextSection = z.object({ heading: TextLine.nullable(), lines: z.array(TextLine) });
export type TextSection = z.infer<typeof TextSection>;

/** The newest text, without what the rules remove. */
export const TextToCheck = z.object({
  isWithheld: z.boolean().describe('They are marked Do not contact, so no text is given'),
  fileId: z.string().nullable(),
  summary: z.array(TextLine).describe('Empty if it only repeats lines of the resume'),
  resume: z.array(TextSection),
  struck: z.array(z.string()),
  added: z.array(z.string()).describe('Lines that are new since the last approval'),
});
export type TextToCheck = z.infer<typeof TextToCheck>;

/** More than the longest text can have. */
const LineIds = z.array(LineId).max(40_000);

export const TextApproval = z.object({
  fileId: z.uuid().nullable().describe('As it came with the text'),
  seen: LineIds.describe('Every line and heading that was read. The client gets those that are not struck'),
  strike: LineIds.default([]),
  lift: LineIds.default([]).describe('Struck lines to show after all. Other strikes stand'),
});
export type TextApproval = z.infer<typeof TextApproval>;

export const TextState = z
  .enum(['none', 'unchecked', 'shown', 'struck', 'changed'])
  .describe(
    'Of the summary and resume text. struck: every line is. changed: some is shown, and newer text is unchecked',
  );
export type TextState = z.infer<typeof TextState>;
