import type { BooleanQuery, SearchField } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import { EVERYONE, lexemesOf } from './lexemes';
import type { PlaceFilter } from './place-filter';
import { allOf, anyOf, not, type TsQuery } from './ts-query';
import { FIELD_COLUMNS, needleOf, patternOf } from './word-line';

type Sql = RawBuilder<unknown>;

/**
 * The `from` and `where` of up to two scans of `search_index`, which between them find each match once.
 * The index knows words but not their order, so it settles most people by itself, and only
 * those who have all the words of a phrase get their text read.
 */
export function compileQuery(query: BooleanQuery, place: PlaceFilter): Sql[] {
  const scan = (words: TsQuery): Sql =>
    sql`from search_index where ${lookUp(allOf([words, place.lookup]))} and ${place.condition}`;
  const { certain, possible } = boundsOf(query);
  if (certain === possible) return [scan(certain)];

  const read = sql`${scan(allOf([possible, not(certain)]))} and ${readText(unsettledPart(query))}`;
  return certain === false ? [read] : [scan(certain), read];
}

function lookUp(query: TsQuery): Sql {
  if (typeof query === 'boolean') return sql.lit(query);
  return sql`lexemes @@ ${query.includes('!') ? `${EVERYONE}&${query}` : query}::tsquery`;
}

/** Who matches whatever the order of their words, and who might. */
function boundsOf(query: BooleanQuery): { certain: TsQuery; possible: TsQuery } {
  switch (query.kind) {
    case 'term': {
      const hasWords = allOf(lexemesOf(query));
      return { certain: query.words.length === 1 && hasWords, possible: hasWords };
    }
    case 'near': {
      const sides = [query.left, query.right].map((side) =>
        anyOf(side.map((term) => allOf(lexemesOf(term)))),
      );
      return { certain: false, possible: allOf(sides) };
    }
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

/** For a person whom the index left open, the plain parts of an AND are all true and those of an OR all false. */
function unsettledPart(query: BooleanQuery): BooleanQuery {
  if (query.kind !== 'and' && query.kind !== 'or') return query;
  const parts = query.parts.filter((part) => {
    const { certain, possible } = boundsOf(part);
    return certain !== possible;
  });
  return { kind: query.kind, parts };
}

function readText(query: BooleanQuery): Sql {
  // The subquery fetches the text once, not once for each term, and only for rows that pass every other test.
  const inText = sql`(select ${conditionOf(query, 'text')} from (select words || '' as text offset 0) as fetched)`;
  // Most phrases are job titles or skills, which are at hand without fetching anything.
  return hasNot(query)
    ? inText
    : sql`(${conditionOf(query, 'titles')} or ${conditionOf(query, 'skills')} or ${inText})`;
}

function hasNot(query: BooleanQuery): boolean {
  return query.kind === 'not' || ('parts' in query && query.parts.some(hasNot));
}

/** Terms that name no field are looked for in the word line `line`. */
function conditionOf(query: BooleanQuery, line: string): Sql {
  const lineOf = (field?: SearchField | null): Sql => sql.ref(field ? FIELD_COLUMNS[field] : line);
  switch (query.kind) {
    case 'term':
      return sql`strpos(${lineOf(query.field)}, ${needleOf(query)}) > 0`;
    case 'near':
      return sql`${lineOf(query.left[0]?.field)} ~ ${patternOf(query)}`;
    case 'not':
      return sql`not (${conditionOf(query.part, line)})`;
    default: {
      const parts = query.parts.map((part) => conditionOf(part, line));
      return sql`(${sql.join(parts, sql.raw(` ${query.kind} `))})`;
    }
  }
}
