import { NEAR_DISTANCE, type BooleanQuery, type Term } from './boolean-query';

/** How a query was read: the same search with every operator, bracket and phrase spelled out. */
export function describeQuery(query: BooleanQuery): string {
  switch (query.kind) {
    case 'term':
      return describeTerm(query);
    case 'near': {
      const distance = query.distance === NEAR_DISTANCE.default ? '' : `/${query.distance}`;
      return `${describeSide(query.left)} NEAR${distance} ${describeSide(query.right)}`;
    }
    case 'not':
      return `NOT ${query.part.kind === 'term' ? describeTerm(query.part) : `(${describeQuery(query.part)})`}`;
    default:
      return query.parts.map(describePart).join(` ${query.kind.toUpperCase()} `);
  }
}

function describePart(part: BooleanQuery): string {
  return part.kind === 'term' || part.kind === 'not' ? describeQuery(part) : `(${describeQuery(part)})`;
}

function describeSide(terms: Term[]): string {
  const list = terms.map(describeTerm).join(' OR ');
  return terms.length > 1 ? `(${list})` : list;
}

/** Anything else would be read as more than one plain word. */
const BARE = /^(?!(?:and|or|not|near)$)[\p{L}\p{N}.][\p{L}\p{N}\p{M}.+#&@]*$/iu;

function describeTerm({ text, isPrefix, field }: Term): string {
  const word = isPrefix ? `${text}*` : text;
  return `${field ? `${field}:` : ''}${BARE.test(text) ? word : `"${word}"`}`;
}
