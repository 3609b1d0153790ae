// Problem rows hold values as they were typed, and Erase knows a person by their normalised ones.
// Both are brought to one form here.
import { foldText } from '@sourcedesk/contracts';

const SHORTEST_PHONE = 7;
/** Enough to tell numbers apart, and few enough to leave out any country or trunk prefix. */
const PHONE_ENDING = 8;

function wordsOf(text: string): string[] {
  return foldText(text.replace(/(%[\da-f]{2})+/gi, percentDecoded)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function percentDecoded(escapes: string): string {
  return Buffer.from(escapes.replaceAll('%', ''), 'hex').toString();
}

const digitsOf = (text: string): string => text.replace(/\D/g, '');

export function toSearchText(values: string[]): string {
  const numbers = values.map(digitsOf).filter((digits) => digits.length >= SHORTEST_PHONE);
  return ` ${[...values.flatMap(wordsOf), ...numbers].join(' ')} `;
}

/** Sets of LIKE patterns. A search text holds the trace if it matches every pattern of one set. */
export function patternsOf(trace: string): string[][] {
  const phone = /^[+(\d][\d\s().+-]+/.exec(trace)?.[0] ?? '';
  if (digitsOf(phone).length >= SHORTEST_PHONE && !trace.includes('@')) {
    return [[`%${digitsOf(phone).slice(-PHONE_ENDING)}%`]];
  }
  const words = wordsOf(trace);
  if (words.length === 0) return [];
  if (!/\s/.test(trace.trim())) return [[`% ${words.join(' ')} %`]];
  // A name may be written surname first, spread over columns, or run together in a file name.
  return [words.map((word) => `% ${word} %`), [`% ${words.join('')}%`]];
}
