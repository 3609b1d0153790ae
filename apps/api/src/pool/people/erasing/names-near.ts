import { foldText } from '@sourcedesk/contracts';
import type { NameForm } from './name-mentions';

/** Characters on each side: a referee's name, title, employer and address. */
const REACH = 300;
const MOST_MIDDLE_WORDS = 2;

/** Every run of words around a contact that could be a name, for asking hashes, which cannot be searched. */
export function namesNear(text: string, written: string): NameForm[] {
  const at = text.indexOf(written);
  const around = text.slice(Math.max(0, at - REACH), at + written.length + REACH);
  const words =
    foldText(around)
      .replace(/['’]/g, '')
      .match(/\p{L}+/gu) ?? [];
  return words.flatMap((word, start) => {
    const following = words.slice(start + 1, start + 2 + MOST_MIDDLE_WORDS);
    return following.flatMap((last, count) => {
      const middle = following.slice(0, count);
      // "Tess and Ben Arden"
      if (middle.includes('and')) return [];
      const name = { given: word, middle, surname: [last] };
      return count === 0 ? [name, { given: last, middle, surname: [word] }] : [name];
    });
  });
}
