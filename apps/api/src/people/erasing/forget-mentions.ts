// Free text that people typed or clients sent, where a person can be named without being referred to by id.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Trx } from '../../database/schema';
import type { ErasedPerson } from './erased-person';
import { mentionPattern } from './mention-pattern';

const ERASED_LABEL = 'Erased file name';
export const ERASED_TEXT = '[erased]';
/** Keeps each regular expression well below the size that PostgreSQL refuses. */
const TRACES_PER_PATTERN = 12;

export function patternsOf(traces: string[]): string[] {
  const patterns = [...new Set(traces.flatMap((trace) => mentionPattern(trace) ?? []))];
  return Array.from({ length: Math.ceil(patterns.length / TRACES_PER_PATTERN) }, (_, index) =>
    patterns.slice(index * TRACES_PER_PATTERN, (index + 1) * TRACES_PER_PATTERN).join('|'),
  );
}

export function redacted(text: RawBuilder<unknown>, pattern: string): RawBuilder<string> {
  return sql`regexp_replace(${text}, ${pattern}, ${ERASED_TEXT}, 'gi')`;
}

/** In JSON an escaped line break ends in a letter, which would hide the start of a word. */
export function jsonMentions(json: RawBuilder<unknown>, pattern: string): RawBuilder<SqlBool> {
  return sql`regexp_replace(${json}::text, '\\\\[nrt]|%20', ' ', 'g') ~* ${pattern}`;
}

export async function forgetInSourceLabels(trx: Trx, { traces, resumeNames }: ErasedPerson): Promise<void> {
  for (const pattern of patternsOf([...traces, ...resumeNames])) {
    await trx.updateTable('sources').set({ label: ERASED_LABEL }).where('label', '~*', pattern).execute();
  }
}

export async function forgetInNotes(trx: Trx, { ownTraces }: ErasedPerson): Promise<void> {
  for (const pattern of patternsOf(ownTraces)) {
    await trx
      .updateTable('notes')
      .set({ text: redacted(sql`text`, pattern) })
      .where('text', '~*', pattern)
      .execute();
  }
}
