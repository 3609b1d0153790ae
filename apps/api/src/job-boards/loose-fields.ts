// A reply that was paid for is not thrown away over one odd field. Only lists and ids are required.
import { z } from 'zod';

export const maybe = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema.optional().catch(undefined);

/** Drops the items that do not fit. */
export const listOf = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z
    .array(maybe(item))
    .transform((items) => items.filter((each) => each !== undefined))
    .catch([]);

export const text = maybe(z.string().trim().min(1));
export const texts = z.union([z.string().transform((one) => [one]), listOf(z.string())]).catch([]);
export const count = maybe(z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]));
export const profileId = z.union([z.string().regex(/[^.\s]/), z.number().transform(String)]);

export const joinPlace = (...parts: (string | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(', ') || undefined;
