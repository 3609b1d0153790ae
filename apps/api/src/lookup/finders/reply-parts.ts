// Providers send null, leave fields out and change their minds about types. A detail that is odd is just dropped.
import type { Job } from '@sourcedesk/contracts';
import { z } from 'zod';

export const text = z
  .string()
  .optional()
  .catch(undefined)
  .transform((value) => (value?.trim() ? value : undefined));

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.infer<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export const present = (...values: (string | undefined)[]): string[] =>
  values.filter((value) => value !== undefined);

export const placeOf = (...parts: (string | undefined)[]): string | undefined =>
  present(...parts).join(', ') || undefined;

export function jobOf(job: {
  employer?: string;
  title?: string;
  current?: boolean | null;
  start?: string;
  end?: string;
}): Job {
  const month = (date = ''): string | null => /^\d{4}(?:-\d\d)?/.exec(date)?.[0] ?? null;
  const { employer = null, title = null, current, start, end } = job;
  return { employer, title, start: month(start), end: month(end), current: current === true };
}
