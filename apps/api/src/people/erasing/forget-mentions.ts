// Free text that people typed or clients sent, where a person can be named without being referred to by id.
import { sql } from 'kysely';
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

export async function forgetInSourceLabels(trx: Trx, { traces, resumeNames }: ErasedPerson): Promise<void> {
  for (const pattern of patternsOf([...traces, ...resumeNames])) {
    await trx.updateTable('sources').set({ label: ERASED_LABEL }).where('label', '~*', pattern).execute();
  }
}

export async function forgetInActivityLog(trx: Trx, { traces, resumeNames }: ErasedPerson): Promise<void> {
  for (const pattern of patternsOf([...traces, ...resumeNames])) {
    // In JSON an escaped line break ends in a letter, which would hide the start of a word.
    await sql`
      update activity_log set context = null, task = regexp_replace(task, ${pattern}, ${ERASED_TEXT}, 'gi')
      where concat(task, ' ', regexp_replace(context::text, '\\\\[nrt]|%20', ' ', 'g')) ~* ${pattern}
    `.execute(trx);
  }
}

export async function forgetInNotes(trx: Trx, { ownTraces }: ErasedPerson): Promise<void> {
  for (const pattern of patternsOf(ownTraces)) {
    await sql`
      update notes set text = regexp_replace(text, ${pattern}, ${ERASED_TEXT}, 'gi') where text ~* ${pattern}
    `.execute(trx);
  }
}

export async function forgetInCampaigns(trx: Trx, { ownTraces }: ErasedPerson): Promise<void> {
  for (const pattern of patternsOf(ownTraces)) {
    const redacted = (text: unknown): unknown =>
      sql`regexp_replace(${text}, ${pattern}, ${ERASED_TEXT}, 'gi')`;
    await sql`
      update campaigns set
        name = ${redacted(sql`name`)},
        status_detail = ${redacted(sql`status_detail`)},
        criteria = criteria || (
          select coalesce(jsonb_object_agg(key, ${redacted(sql`value #>> '{}'`)}), '{}')
          from jsonb_each(criteria) where jsonb_typeof(value) = 'string'
        )
      where name ~* ${pattern} or status_detail ~* ${pattern}
        or exists (select from jsonb_each_text(criteria) where value ~* ${pattern})
    `.execute(trx);
  }
}
