import { wantedTerms, type BooleanQuery, type SearchField, type Term } from './boolean-query';
import { tokenise, type Token } from './tokenise';

export interface Match {
  start: number;
  end: number;
}

/**
 * Where the query's wanted terms stand in a text, in order and without overlaps, for highlighting.
 * With `field`, which is null for text of no field, terms that ask for another field are left out.
 */
export function findMatches(text: string, query: BooleanQuery, field?: SearchField | null): Match[] {
  const tokens = tokenise(text);
  const found = wantedTerms(query)
    .filter((term) => field === undefined || term.field === null || term.field === field)
    .flatMap((term) => tokens.flatMap((_, index) => matchAt(tokens, index, term) ?? []))
    .sort((a, b) => a.start - b.start);

  const matches: Match[] = [];
  for (const match of found) {
    const last = matches.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else matches.push(match);
  }
  return matches;
}

function matchAt(tokens: Token[], index: number, { words, isPrefix }: Term): Match | null {
  const [first, last] = [tokens[index], tokens[index + words.length - 1]];
  if (!first || !last) return null;
  const fits = words.every((word, offset) => {
    const token = tokens[index + offset];
    return isPrefix && token === last ? last.word.startsWith(word) : token?.word === word;
  });
  return fits ? { start: first.start, end: last.end } : null;
}
