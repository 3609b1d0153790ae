// A reading is a text with some letters swapped, one for one, so that a match in it has the same place in the text.
import { REMOVED } from './known';

export function unaccented(text: string): string {
  return text.replace(/[À-ž]/g, (letter) => letter.normalize('NFD').charAt(0));
}

const DIGIT_FOR: Record<string, string> = { O: '0', o: '0', l: '1', I: '1', S: '5', B: '8' };
const LIKE_A_NUMBER = /(?<![\p{L}\d])[\dOolISB]{1,15}(?=[kK]?(?![\p{L}\d]))/gu;

/** With the digits that OCR took for letters, as in "555 O199". */
export function withMisreadDigits(text: string): string {
  return text.replace(LIKE_A_NUMBER, (token, start: number) => {
    const isNumber = /[SB]/.test(token)
      ? /\d\d/.test(token) && !/^\d+B$|^[SB]\d+$/.test(token)
      : /\d|^OO+$/.test(token) || text[start - 1] === '+';
    return isNumber ? token.replace(/\D/g, (letter) => DIGIT_FOR[letter] ?? letter) : token;
  });
}

/** Removes from the text what a global pattern finds in its reading. */
export function removeMatches(
  text: string,
  reading: string,
  pattern: RegExp,
  isPrivate: (match: RegExpExecArray) => boolean = () => true,
): string {
  let [kept, end] = ['', 0];
  for (const match of reading.matchAll(pattern)) {
    if (!isPrivate(match)) continue;
    // A bracket that it does not close belongs to the sentence.
    const start = match.index + (/^\([^)]*$/.test(match[0]) ? 1 : 0);
    kept += text.slice(end, start) + REMOVED;
    end = match.index + match[0].length;
  }
  return kept + text.slice(end);
}
