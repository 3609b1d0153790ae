import { foldText } from '@sourcedesk/contracts';

/** A shorter trace would be found in text that has nothing to do with the person. */
const MIN_LETTERS = 4;
const NATIONAL_DIGITS = 10;
const GAP = '[^[:alnum:]]*';

/**
 * A PostgreSQL regular expression, to be matched without case, that finds a trace however it is spaced:
 * "Zoë Núñez" in `zoe_nunez-cv.pdf`, or +12145550101 in "(214) 555-0101". Null if the trace is too short.
 */
export function mentionPattern(trace: string): string | null {
  if (/^[\d\s()+./-]+$/.test(trace)) {
    const digits = trace.match(/\d/g) ?? [];
    return digits.length < MIN_LETTERS ? null : `${digits.slice(-NATIONAL_DIGITS).join(GAP)}(?![0-9])`;
  }
  const words = trace.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  if (words.join('').length < MIN_LETTERS && /^\p{ASCII}*$/u.test(trace)) return null;
  if (words.length === 0) return null;
  return `(?<![a-z])${words.map((word) => word.replace(/\P{ASCII}/gu, spellingsOf)).join(GAP)}(?![a-z])`;
}

/** Whether the database knows the case of a letter outside ASCII depends on its locale. */
function spellingsOf(letter: string): string {
  const folded = foldText(letter).replace(/[^\p{L}\p{N}]/gu, '');
  return `(?:${[...new Set([letter.toLowerCase(), letter.toUpperCase(), folded])].join('|')})`;
}
