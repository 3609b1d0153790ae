import { foldText } from '@sourcedesk/contracts';

export const REMOVED = '[removed]';

/** What the pool knows of the person whose text it is. It decides the cases that no pattern can. */
export interface Known {
  name?: string;
  emails?: string[];
  phones?: string[];
  /** The last part of each profile link. */
  handles?: string[];
  /** Employers and the client, whose names can look like a domain or a handle. */
  organisations?: string[];
  /** Pay rates and salaries. */
  amounts?: string[];
}

export function namePartsOf({ name = '' }: Known): string[] {
  return foldText(name).match(/\p{L}{3,}/gu) ?? [];
}

export function holdsName(text: string, known: Known): boolean {
  const folded = foldText(text);
  return namePartsOf(known).some((part) => folded.includes(part));
}

/** Written as a name, such as "Cars.com", and not the person's own firm. */
export function isOrganisation(word: string, known: Known): boolean {
  const isNamed = (name: string): boolean => name === word || name.replace(',', '').startsWith(`${word} `);
  return /^\p{Lu}/u.test(word) && (known.organisations ?? []).some(isNamed) && !holdsName(word, known);
}

/** The text on the same line just before and just after a match. */
export function around(text: string, start: number, length: number, reach = 60): [string, string] {
  const before = text.slice(Math.max(0, start - reach), start);
  const after = text.slice(start + length, start + length + reach);
  return [before.slice(before.lastIndexOf('\n') + 1), after.split('\n', 1)[0] ?? ''];
}
