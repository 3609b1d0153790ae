import type { ScrapeRequest } from './schemas';

type Criteria = Pick<ScrapeRequest, 'jobName' | 'city' | 'state' | 'includeRemote'>;

const CURLY_QUOTES = /[“”„‟″«»＂]/g;
/** A phrase, perhaps after a minus or an operator such as `intitle:`; a bracket; a bar; or a word. */
const PIECE = /-?(?:[a-z]+:)?"[^"]*"?|-?\(|\)|\|+|[^\s()|"]+/gi;
const PROFILE_SITE = /^site:(?:[a-z]+\.)?linkedin\.com\/in\b/i;

/** The web search that finds these people's profiles. The server sends it, and the page offers it as a link. */
export function buildProfileQuery({ jobName, ...where }: Criteria): string {
  const pieces = balanced(piecesOf(jobName));
  const site = pieces.find((piece) => PROFILE_SITE.test(piece)) ?? 'site:linkedin.com/in';
  const terms = withMinusForNot(pieces.filter((piece) => !piece.toLowerCase().startsWith('site:')));
  while (terms[0] === 'AND' || terms[0] === 'OR') terms.shift();
  const grouped = hasLooseOr(terms) ? ['(', ...terms, ')'] : terms;
  const words = grouped.map((piece, index) =>
    piece === ')' || grouped[index - 1]?.endsWith('(') ? piece : ` ${piece}`,
  );
  return `${site}${words.join('')} ${placeTerms(where)}`.trim();
}

function piecesOf(written: string): string[] {
  const pieces = written.replace(CURLY_QUOTES, '"').replace(/\s+/g, ' ').match(PIECE) ?? [];
  return pieces.flatMap((piece) => {
    if (/^(?:and|or|not)$/i.test(piece)) return piece.toUpperCase();
    if (piece.startsWith('|')) return 'OR';
    if (piece === '-(') return ['NOT', '('];
    // An open quote would swallow the place.
    return piece.split('"').length === 2 ? `${piece}"` : piece;
  });
}

/** Drops a bracket that closes nothing, and closes any that are left open. */
function balanced(pieces: string[]): string[] {
  let depth = 0;
  const kept = pieces.filter((piece) => {
    if (piece === '(') depth++;
    if (piece !== ')') return true;
    if (depth === 0) return false;
    depth--;
    return true;
  });
  return [...kept, ...Array<string>(depth).fill(')')];
}

/** Search engines read NOT as a word, and so would look for the very thing that was to be left out. */
function withMinusForNot(pieces: string[]): string[] {
  const terms: string[] = [];
  const rest = [...pieces];
  for (let piece = rest.shift(); piece !== undefined; piece = rest.shift()) {
    if (piece !== 'NOT') {
      terms.push(piece);
      continue;
    }
    if (terms.at(-1) === 'AND') terms.pop();
    const list = rest[0] === '(' ? rest.slice(1, Math.max(rest.indexOf(')'), 1)) : [];
    const isOrList =
      list.length > 0 && list.every((each, index) => (index % 2 ? each === 'OR' : isTerm(each)));
    if (isOrList)
      terms.push(
        ...rest
          .splice(0, list.length + 2)
          .filter(isTerm)
          .map(negate),
      );
    else if (rest[0] === '(' || isTerm(rest[0] ?? ')')) terms.push(...rest.splice(0, 1).map(negate));
  }
  return terms;
}

const isTerm = (piece: string): boolean => !['(', ')', 'AND', 'OR', 'NOT'].includes(piece);
const negate = (term: string): string => (term.startsWith('-') ? term : `-${term}`);

/** On some engines an OR outside brackets would split the site and the place from the rest. */
function hasLooseOr(terms: string[]): boolean {
  let depth = 0;
  return terms.some((term) => {
    if (term.endsWith('(')) depth++;
    if (term === ')') depth--;
    return term === 'OR' && depth === 0;
  });
}

/** The state goes unquoted, so that an engine can match TX with Texas. */
function placeTerms({ city, state, includeRemote }: Omit<Criteria, 'jobName'>): string {
  const town = plainWords(city);
  const region = plainWords(state);
  const quoted = town || region ? `"${town || region}"` : '';
  if (includeRemote) return quoted ? `(${quoted} OR remote)` : 'remote';
  if (!town) return quoted;
  // Oregon's abbreviation is also an operator.
  return `${quoted} ${region.replace(/^or$/i, 'Oregon')}`;
}

function plainWords(text: string): string {
  return (text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}.'-]*/gu) ?? []).join(' ');
}
