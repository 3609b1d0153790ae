import { z } from 'zod';
import { Id } from '../common/schemas';
import { INVALID_INDEED_URL } from './indeed-link';

export const LinkScrapeRequest = z.object({
  url: z.string(INVALID_INDEED_URL).max(20_000),
  mode: z
    .enum(['recall', 'fresh'])
    .optional()
    .describe('`recall` never starts a paid run. `fresh` starts one even if a recent result is kept'),
});
export type LinkScrapeRequest = z.infer<typeof LinkScrapeRequest>;

export const SavedFileParams = z.object({ filename: z.string() });

export const SavedFileQuery = z.object({ owner: Id.optional().describe("For an admin: another user's id") });

export const SavedFileList = z.object({
  file_urls: z.array(z.string()),
  files: z
    .array(
      z.object({
        name: z.string(),
        rows: z.number(),
        savedAt: z.string(),
        owner: z
          .object({ id: z.number(), name: z.string() })
          .optional()
          .describe("Set on another user's file"),
      }),
    )
    .optional(),
});
export type SavedFileList = z.infer<typeof SavedFileList>;
