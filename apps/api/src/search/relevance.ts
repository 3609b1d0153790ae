import type { Term } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { IndexRow } from './tables';
import { FIELD_COLUMNS, needleOf } from './word-line';

/** What a term earns in each place. All are short columns, so that every match can be ranked. */
const POINTS = { title: 4, titles: 2, skills: 4, name: 4, companies: 2, themes: 1 } satisfies Partial<
  Record<keyof IndexRow, number>
>;

/** Later terms of a very long string still filter, but do not rank. */
const MAX_RANKED_TERMS = 40;

export function relevanceOf(terms: Term[]): RawBuilder<unknown> {
  return sql.join([sql`0`, ...terms.slice(0, MAX_RANKED_TERMS).flatMap(pointsFor)], sql` + `);
}

function pointsFor(term: Term): RawBuilder<unknown>[] {
  const pattern = `%${needleOf(term).replaceAll('_', '\\_')}%`;
  return Object.entries(POINTS)
    .filter(([column]) => !term.field || column === term.field || column === FIELD_COLUMNS[term.field])
    .map(
      ([column, points]) =>
        sql`case when ${sql.ref(column)} like ${pattern} then ${sql.lit(points)} else 0 end`,
    );
}
