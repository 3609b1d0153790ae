import type { SearchField } from '@sourcedesk/contracts';

/** In every row, so that a query of only NOT terms has something to start from. No word holds a colon. */
export const EVERYONE = "':'";

/** A word as tsvector and tsquery spell it. Written as a literal, it never meets PostgreSQL's own parser. */
export function lexemeOf(word: string, field: SearchField | null): string {
  return field ? `':${field}:${word}'` : `'${word}'`;
}
