// OCR errs in many ways at once, so words are compared by their shapes, with slack that grows with their length.
import { foldText } from '@sourcedesk/contracts';

const ALPHABET = Array.from('abcdefghijklmnopqrstuvwxyz');

function shaper(classes: string): (text: string) => string {
  const shapes = new Map(
    classes.split(' ').flatMap((group) => {
      const [shape = '', ...alike] = group.split(':');
      return alike.map((letters) => [letters, shape]);
    }),
  );
  const pattern = new RegExp([...shapes.keys()].join('|'), 'g');
  return (text) =>
    foldText(text)
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(pattern, (letters) => shapes.get(letters) ?? letters);
}

/** Only what makes no other name or initial: Nita and Nila are sisters, and fsu.edu is not lsu.edu. */
export const nameShape = shaper('m:rn w:vv i:l:1 o:0 s:5 z:2 b:8 g:9');

/** No two digits have one shape: jlee1 and jlee7 are two people far more often than one. */
export const looseShape = shaper('m:rn:nn w:vv i:l:1:t:f:j o:0:e:c s:5 z:2 b:8:h g:9:q v:y:u');

/** From this length, the first part of a domain may have a letter wrong. */
export const LONG_SITE = 5;

/** The shapes of a domain's first part and of its ending. */
export function domainShapes(domain: string): [site: string, ending: string] {
  const [site = '', ...rest] = domain.split('.');
  return [(site.length < LONG_SITE ? nameShape : looseShape)(site), nameShape(rest.join(''))];
}

/** What one letter more, less or different could have been. */
export function oneEditFrom(word: string): string[] {
  return Array.from({ length: word.length + 1 }, (_, at) => at).flatMap((at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at + 1)];
    return [head + tail, ...ALPHABET.flatMap((to) => [head + to + tail, head + to + word.slice(at)])];
  });
}

/** A mailbox's or a profile's name may lose one letter from this length, and two from twice that. */
const LETTERS_PER_SLIP = 6;
const LONGEST_HANDLE = 32;

/** Two handles that are a few letters apart have one of these in common. Their digits all stay. */
export function remnantsOf(handle: string): string[] {
  const whole = foldText(handle)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('rn', 'm');
  const slips = whole.length > LONGEST_HANDLE ? 0 : Math.min(2, Math.floor(whole.length / LETTERS_PER_SLIP));
  const remnants = new Set([whole]);
  for (let slip = 0; slip < slips; slip++)
    for (const word of [...remnants])
      for (const { index } of word.matchAll(/\D/g))
        remnants.add(word.slice(0, index) + word.slice(index + 1));
  return [...new Set([...remnants].map(looseShape))];
}

const ALIKE_DIGITS = ['035689', '1347', '27'];

/** What the number could have been, with up to two digits taken for ones of a like shape. */
export function numbersLike(digits: string): string[] {
  const slipsOf = (number: string): string[] =>
    Array.from(number).flatMap((digit, at) =>
      Array.from(
        ALIKE_DIGITS.filter((alike) => alike.includes(digit)).join(''),
        (to) => number.slice(0, at) + to + number.slice(at + 1),
      ),
    );
  return [...new Set([...new Set(slipsOf(digits))].flatMap(slipsOf))];
}
