import type { BooleanQuery, SearchField, Term } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import { EVERYONE, lexemeOf } from './lexemes';
import { allOf, anyOf, not, type TsQuery } from './ts-query';
import { FIELD_COLUMNS, needleOf, patternOf } from './word-line';

/**
 * The `from` and `where` of up to two scans of `search_index`, which between them find each match once.
 * The index knows words but not their order, so it settles most people by itself, and only
 * those who have all the words of a phrase get their text read.
 */
export function compileQuery(query: BooleanQuery, filter: RawBuilder<unknown>): RawBuilder<unknown>[] {
  const { certain, possible } = boundsOf(query);
  const settled = sql`from search_index where ${lookUp(certain)} and ${filter}`;
  if (certain === possible) return [settled];

  // The subquery fetches the text once, not once for each term, and only for rows that pass the filter.
  const read = sql`
    from search_index where ${lookUp(allOf([possible, not(certain)]))} and ${filter}
    and (select ${conditionOf(unsettledPart(query))} from (select words || '' as text offset 0) as fetched)`;
  return certain === false ? [read] : [settled, read];
}

function lookUp(query: TsQuery): RawBuilder<unknown> {
  if (typeof query === 'boolean') return sql.lit(query);
  return sql`lexemes @@ ${query.includes('!') ? `${EVERYONE}&${query}` : query}::tsquery`;
}

/** Who matches whatever the order of their words, and who might. */
interface Bounds {
  certain: TsQuery;
  possible: TsQuery;
}

function boundsOf(query: BooleanQuery): Bounds {
  switch (query.kind) {
    case 'term':
      return { certain: query.words.length === 1 && hasWords(query), possible: hasWords(query) };
    case 'near':
      return {
        certain: false,
        possible: allOf([query.left, query.right].map((side) => anyOf(side.map(hasWords)))),
      };
    case 'not': {
      const { certain, possible } = boundsOf(query.part);
      return { certain: not(possible), possible: not(certain) };
    }
    default: {
      const join = query.kind === 'and' ? allOf : anyOf;
      const parts = query.parts.map(boundsOf);
      return {
        certain: join(parts.map((part) => part.certain)),
        possible: join(parts.map((part) => part.possible)),
      };
    }
  }
}

function hasWords({ words, isPrefix, field }: Term): TsQuery {
  return allOf(
    words.map((word, index) => lexemeOf(word, field) + (isPrefix && index === words.length - 1 ? ':*' : '')),
  );
}

/** For a person whom the index left open, the plain parts of an AND are all true and those of an OR all false. */
function unsettledPart(query: BooleanQuery): BooleanQuery {
  if (query.kind !== 'and' && query.kind !== 'or') return query;
  const parts = query.parts.filter((part) => {
    const { certain, possible } = boundsOf(part);
    return certain !== possible;
  });
  return { kind: query.kind, parts };
}

function conditionOf(query: BooleanQuery): RawBuilder<unknown> {
  switch (query.kind) {
    case 'term':
      return sql`strpos(${lineOf(query.field)}, ${needleOf(query)}) > 0`;
    case 'near':
      return sql`${lineOf(query.left[0]?.field ?? null)} ~ ${patternOf(query)}`;
    case 'not':
      return sql`not (${conditionOf(query.part)})`;
    default:
      return sql`(${sql.join(query.parts.map(conditionOf), sql.raw(` ${query.kind} `))})`;
  }
}

function lineOf(field: SearchField | null): RawBuilder<unknown> {
  return sql.ref(field ? FIELD_COLUMNS[field] : 'fetched.text');
}
