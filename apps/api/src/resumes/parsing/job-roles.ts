import type { Phrase } from './job-lines';
import { trimItem } from './lines';
import { isBareCity } from './places';
import { FIELD, LEGAL_FORM, ORGANISATION, ROLE } from './vocabulary';

export interface Roles {
  title?: string;
  employer?: string;
}

/** Decides which of a job's phrases is its title and which its employer. */
export function assignRoles(phrases: Phrase[]): Roles {
  const title = phrases.find(({ is }) => is === 'title') ?? best(phrases, (text) => titleScore(text));
  const others = phrases.filter((phrase) => phrase !== title && phrase.is !== 'title');
  const employer = others.find(({ is }) => is === 'employer') ?? best(others, employerScore);
  if (title?.is || employer?.is) {
    return { title: (title ?? others.find((phrase) => phrase !== employer))?.text, employer: employer?.text };
  }

  const joined = splitJoined((title ?? employer)?.text ?? '');
  const isSplit =
    joined &&
    (!title ||
      !employer ||
      (namesOrganisation(joined.employer) && !namesOrganisation(employer.text)) ||
      isBareCity(employer.text));
  if (isSplit && (title || phrases.length === 1)) return joined;
  if (title) return { title: title.text, employer: employer?.text };

  // With no known role, only a phrase that is plainly an organisation tells the two apart.
  const rest = others.filter((phrase) => phrase !== employer && !isBareCity(phrase.text));
  if (rest.length === 0) return { employer: employer?.text };
  const isPlain = employer && namesOrganisation(employer.text);
  return isPlain
    ? { title: rest.find(({ text }) => !namesOrganisation(text))?.text, employer: employer.text }
    : {};
}

export function namesOrganisation(text: string): boolean {
  return LEGAL_FORM.test(text) || ORGANISATION.test(text);
}

/** "Analyst, Globex" and "Globex – Analyst", but not "Director, Product Marketing" or "Globex, Inc." */
function splitJoined(text: string): Required<Roles> | undefined {
  const marks = [/ [-–—] |—|: /g, /, /g, / \((?=[^)]+\)$)/g].flatMap((mark) => [...text.matchAll(mark)]);
  for (const { 0: mark, index } of marks) {
    const sides = [trimItem(text.slice(0, index)), trimItem(text.slice(index + mark.length))];
    const [employer = '', title = ''] = sides.toSorted((a, b) => titleScore(a) - titleScore(b));
    const isEmployer = titleScore(employer) <= 0 && !isField(employer.split(', ', 1).join(''));
    const isBracketed = mark.includes('(') && employer === sides[1] && !namesOrganisation(employer);
    if (titleScore(title) > 0 && isEmployer && !isBracketed && title.search(LEGAL_FORM) !== 0)
      return { title, employer };
  }
  return undefined;
}

/** Above zero for a likely title. The last noun decides: "Hospital Pharmacist", but "Baker Hospital". */
function titleScore(text: string): number {
  const scores = text.split(/, | [-–—] |—|: | \(| of /).map((part) => {
    const words = part.split(' ');
    const role = words.findLastIndex((word) => ROLE.test(word));
    if (role === -1) return 0;
    if (words.findLastIndex(namesOrganisation) > role) return 0;
    return role === words.length - 1 ? 2 : 1;
  });
  return Math.max(...scores);
}

function employerScore(text: string): number {
  if (LEGAL_FORM.test(text)) return 5;
  if (titleScore(text) > 1 || isField(text)) return 0;
  if (ORGANISATION.test(text)) return 3;
  return isBareCity(text) ? 1 : 3;
}

function isField(text: string): boolean {
  return (text.match(/[\p{L}-]+/gu) ?? []).every((word) => FIELD.test(word));
}

/** The first of those with the highest score, if that is above zero. */
function best(phrases: Phrase[], score: (text: string) => number): Phrase | undefined {
  const scores = phrases.map(({ text, is }) => (is ? 0 : score(text)));
  return phrases[scores.indexOf(Math.max(1, ...scores))];
}
