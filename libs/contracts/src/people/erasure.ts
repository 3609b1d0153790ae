import { z } from 'zod';
import { Message } from '../common/schemas';

const KeptOriginal = z.object({
  personId: z.number(),
  name: z.string(),
  fileId: z.string(),
  fileName: z.string(),
});
export type KeptOriginal = z.infer<typeof KeptOriginal>;

export const Erasure = Message.extend({
  keptOriginals: z
    .array(KeptOriginal)
    .describe("Other people's resume files that still name the person. Only an admin can get them"),
});
export type Erasure = z.infer<typeof Erasure>;

export const OriginalRelease = Message.extend({
  state: z
    .enum(['reading', 'released', 'has-contact', 'is-theirs', 'unreadable', 'changed'])
    .describe('With `has-contact`, the rest of the text was put back, but the original stays with admins'),
});
export type OriginalRelease = z.infer<typeof OriginalRelease>;
