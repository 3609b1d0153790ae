import { z } from 'zod';

export const PoolSummary = z.object({
  people: z.number().describe('Everyone in the pool, sample people included'),
  samplePeople: z.number(),
});
export type PoolSummary = z.infer<typeof PoolSummary>;
