import { findPlace } from '../../places/find-place';
import { trimItem } from './lines';
import { LEGAL_FORM, ORGANISATION, ROLE } from './vocabulary';
import { wordCount } from './words';

const WORK_MODE = /^\(?(?:remote|hybrid|on-?site)\b[^,]{0,8}$/i;
const POSTAL_CODE =
  /[ ,–-]{1,3}(?:\d{5}(?:-\d{4})?|\d{3} ?\d{3}|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})(?=,|\.?$)/;
const PLACE_NAME = /^\p{Lu}[\p{L}.'’ -]{1,35}$/u;

const regionNames = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const COUNTRIES = new Set(
  [
    ...LETTERS.flatMap((a) => LETTERS.map((b) => regionNames.of(a + b))),
    'USA',
    'UK',
    'UAE',
    'England',
    'Scotland',
    'Wales',
  ].map((name) => name?.toLowerCase()),
);

/** A place that cannot be taken for a firm or a person: "Austin, TX", "Greater Boston Area" or "Remote". */
export function isClearPlace(text: string): boolean {
  if (WORK_MODE.test(text)) return true;
  const names = placeNames(text);
  const [first = '', ...wider] = names;
  if (names.length === 0) return false;
  if (wider.length === 0) return isWideArea(first) || /\b(?:Area|Region|Metroplex)$/.test(first);
  // "Globex, Texas" and "Globex Austin, TX" end in a place without being one.
  if (isCity(first) && isCity(names.slice(0, 2).join(', '))) return true;
  if (wider.length === 1 && /^[A-Z]{2}$/.test(wider.join('')) && isWideArea(wider.join(''))) return true;
  return (
    wider.every(isWideArea) &&
    (isWideArea(first) || isCity(first) || (wider.length === 1 && isAbroad(wider.join(''))))
  );
}

/** A town's name alone, which may as well be a firm's or a person's. */
export function isBareCity(text: string): boolean {
  return placeNames(text).length === 1 && isCity(text.replace(POSTAL_CODE, ''));
}

/** Splits "Globex, Austin, TX" into what comes before the place, and the place. */
export function splitTrailingPlace(text: string): { before: string; place?: string } {
  if (isClearPlace(text)) return { before: '', place: text };
  const starts = [...text.matchAll(/, ?| [-–—] |—| ?\(| in /g)].slice(-4);
  for (const isPlace of [isClearPlace, isBareCity]) {
    for (const { 0: mark, index } of starts) {
      const place = trimItem(text.slice(index + mark.length));
      if (isPlace(place)) return { before: trimItem(text.slice(0, index)), place };
    }
  }
  return { before: text };
}

/** The names between commas, or none if any of them cannot be a place's. */
function placeNames(text: string): string[] {
  if (text.length > 80) return [];
  const names = text
    .replace(POSTAL_CODE, '')
    .replace(/ ?\((?:remote|hybrid)\)$/i, '')
    .split(/, ?/);
  const isOther = (name: string): boolean =>
    name.length > 2 && [ROLE, LEGAL_FORM, ORGANISATION].some((words) => words.test(name)) && !isCity(name);
  const fits =
    names.length <= 4 &&
    names.every((name) => PLACE_NAME.test(name) && wordCount(name) <= 5 && !isOther(name));
  return fits ? names : [];
}

function isCity(text: string): boolean {
  return findPlace(text)?.kind === 'city';
}

function isWideArea(name: string): boolean {
  const kind = findPlace(name)?.kind;
  return kind === 'region' || kind === 'country' || COUNTRIES.has(name.toLowerCase());
}

/** In a country whose towns the gazetteer does not know. */
function isAbroad(name: string): boolean {
  return COUNTRIES.has(name.toLowerCase()) && !findPlace(name);
}
