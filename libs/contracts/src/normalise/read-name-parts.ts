import { namePhrases } from './name-phrases';
import {
  isCapitals,
  isCredential,
  isHeadlineWord,
  isParticle,
  isSuffix,
  isTitle,
  keyOf,
  mayBeCredential,
} from './name-words';
import { isPlaceholderName } from './placeholder-names';

export interface NameParts {
  /** Given names first. */
  words: string[];
  suffix?: string;
  /** How many of the words are the surname, where a comma showed it. */
  surnameLength?: number;
}

/** Reads "Dr. Mara Voss, MSc" and "Okafor, Chidi". */
export function readFullName(written: string): NameParts {
  const [head = [], ...tail] = phrasesOf(written);
  const isCaseTelling = !isCapitals(head.join(''));
  const name = trimEnd(trimTitles(head, isCaseTelling), 2, isCaseTelling);
  const suffix = name.suffix ?? suffixAmong(tail);

  const next = tail.find((phrase) => !phrase.every(isSuffix)) ?? [];
  // After a comma, MS is a degree and not a title.
  const given = trimEnd(next[0] === 'MS' ? next : trimTitles(next, false), 1, !isCapitals(next.join('')));
  if (name.words.length === 0 || !areGivenNames(given.words, name.words)) return { ...name, suffix };
  return {
    words: [...given.words, ...name.words],
    suffix: suffix ?? given.suffix,
    surnameLength: name.words.length,
  };
}

/** Reads a First Name or Last Name cell, where whatever follows a comma is not the name. */
export function readColumn(written: string, column: 'first' | 'last'): NameParts {
  const [head = [], ...tail] = phrasesOf(written);
  const isCaseTelling = !isCapitals(head.join(''));
  if (column === 'last' && head.every((word) => isCredential(word) || isSuffix(word))) {
    return { words: [], suffix: suffixAmong([head, ...tail]) };
  }
  const name = trimEnd(column === 'first' ? trimTitles(head, isCaseTelling) : head, 1, isCaseTelling);
  return { words: name.words, suffix: name.suffix ?? suffixAmong(tail) };
}

function phrasesOf(written: string): string[][] {
  return written === '' || isPlaceholderName(written) || !/\p{L}/u.test(written) ? [] : namePhrases(written);
}

function trimTitles(words: string[], isCaseTelling: boolean): string[] {
  // In "MS Rao" the capitals are initials.
  const areInitials = (word: string, index: number): boolean =>
    isCaseTelling && index === words.length - 2 && /^[A-Z]{2}$/.test(word);
  const start = words.findIndex((word, index) => !isTitle(word, isCaseTelling) || areInitials(word, index));
  return start < 0 ? [] : words.slice(start);
}

/** Takes credentials and a suffix off the end. One that may be a name goes only if `keep` words remain. */
function trimEnd(written: string[], keep: number, isCaseTelling: boolean): NameParts {
  // Whatever follows a credential is more of them, known to us or not.
  const firstCredential = written.findIndex((word, index) => index >= keep && isCredential(word));
  const words = written.slice(0, firstCredential < 0 ? undefined : firstCredential);
  let suffix: string | undefined;
  while (words.length > 1) {
    const word = words.at(-1) ?? '';
    const isSpare = words.length > keep;
    // Ii is also a Japanese surname.
    if (isSuffix(word) && (isSpare || word !== 'Ii')) suffix ??= tidySuffix(word);
    else if (!endsInCredential(word, isSpare, isCaseTelling)) break;
    words.pop();
  }
  return { words, suffix };
}

function endsInCredential(word: string, isSpare: boolean, isCaseTelling: boolean): boolean {
  // "Suresh R.N." ends in initials.
  if (!isSpare) return isCredential(word) && keyOf(word).length > 2;
  const looksAbbreviated = /\.|^[^aeiou]+$/i.test(word) || (isCaseTelling && /\p{Lu}{2}/u.test(word));
  return looksAbbreviated && mayBeCredential(word);
}

function suffixAmong(phrases: string[][]): string | undefined {
  const word = phrases.find((phrase) => phrase.every((each) => isSuffix(each) || isCredential(each)))?.[0];
  return word && isSuffix(word) ? tidySuffix(word) : undefined;
}

function tidySuffix(word: string): string {
  const key = keyOf(word);
  if (key.endsWith('r')) return key.startsWith('j') ? 'Jr.' : 'Sr.';
  return key.startsWith('i') ? key.toUpperCase() : key;
}

/** Tells "García López, María" from "Lena Ortiz, CPPM" and "Lena Ortiz, Senior Engineer". */
function areGivenNames(after: string[], before: string[]): boolean {
  const [word] = after;
  if (!word || after.length > 3 || isCredential(word) || after.some(isHeadlineWord)) return false;
  if (before.slice(0, -1).every(isParticle)) return true;
  if (mayBeCredential(word) || /\d|\..|&/.test(word)) return false;
  if (isCapitals(before.join(''))) return /[AEIOUY]|[^ -~]/i.test(word);
  return !/\p{Lu}{2}|\p{Lu}$/u.test(word) || /^\p{Lu}$/u.test(word);
}
