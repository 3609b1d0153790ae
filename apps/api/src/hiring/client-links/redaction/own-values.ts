import { foldText } from '@sourcedesk/contracts';
import { YEAR } from './dates';
import { valueOf } from './figures';
import type { Known } from './known';
import { removeMatches, unaccented } from './readings';

const MISREAD: Record<string, string> = {
  0: '[0o]',
  o: '[0o]',
  1: '[1li]',
  l: '[1li]',
  i: '[1li]',
  5: '[5s]',
  8: '[8b]',
};
// Compiled for each person, and Unicode classes would make that take ten times as long.
const GAP = String.raw`[^a-z\d]{0,6}`;
const GAP_IN_LINE = String.raw`[^a-z\d\n]{0,3}`;
/** The last letter of a word is no misread digit. */
const NUMBER_START = String.raw`(?<!\d|[a-z](?=[a-z]))`;
const IS_YEAR = new RegExp(`^${YEAR}$`);

const charactersOf = (value: string): string[] =>
  (foldText(value).match(/[a-z\d]/g) ?? []).slice(0, 100).map((each) => MISREAD[each] ?? each);

/** Removes what the pool knows of the person, however it is spaced, punctuated or misread. */
export function ownValueRemover(known: Known): (text: string) => string {
  const patterns = [
    ...ownWords(known).map(
      (word) => String.raw`(?<![a-z\d])${charactersOf(word).join(GAP_IN_LINE)}(?![a-z\d])`,
    ),
    ...(known.phones ?? []).flatMap(phonePattern),
    ...(known.amounts ?? []).flatMap(amountPattern),
  ];
  if (patterns.length === 0) return (text) => text;
  const pattern = new RegExp(patterns.join('|'), 'gi');
  return (text) => removeMatches(text, unaccented(text), pattern);
}

/** Not one that is only their name, nor a mailbox such as "contact", which is an ordinary word. */
function ownWords(known: Known): string[] {
  const { emails = [], handles = [] } = known;
  const mailboxes = emails.map((email) => email.replace(/@.*/, '')).filter((each) => /\d/.test(each));
  const nameParts = foldText(known.name ?? '')
    .split(/\P{L}+/u)
    .sort((a, b) => b.length - a.length);
  const isMoreThanName = (word: string): boolean =>
    /[a-z\d]/.test(nameParts.reduce((rest, part) => rest.replace(part, ''), foldText(word)));
  return [...emails, ...mailboxes, ...handles].filter(
    (word) => charactersOf(word).length > 5 && isMoreThanName(word),
  );
}

/** Its last seven digits, with as many of the others as stand before them. */
function phonePattern(phone: string): string[] {
  const digits = charactersOf(phone.replace(/\D/g, ''));
  if (digits.length < 7) return [];
  const start = digits.slice(0, -7).reduce((before, digit) => `(?:${before}${digit}${GAP})?`, '');
  return [String.raw`${NUMBER_START}${start}${digits.slice(-7).join(GAP)}`];
}

/** A shorter one could be any count, and is judged with the other figures. */
function amountPattern(amount: string): string[] {
  const value = valueOf(amount);
  const digits = value.toFixed(Number.isInteger(value) ? 0 : 2).replace(/\D/g, '');
  if (digits.length < 4 || IS_YEAR.test(digits)) return [];
  return [String.raw`${NUMBER_START}(?<!\d[.,])${charactersOf(digits).join(GAP_IN_LINE)}(?![.,]?\d| ?%)`];
}
