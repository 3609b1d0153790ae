import { isCapitals } from './name-words';

const INITIALS = /^(?:[b-df-hj-np-tv-xz]{2,3}|[aeo]j)$/i;
const NOT_INITIALS = /^(?:ng|md|st|mc)$/i;
const LOWER_CASE_PARTICLE = /^(?:van|von|der|den|ter|de|del|la|las|los|da|dos|du|bin|binti|y)$/i;
/** Most names that start with Mac take no second capital: Macias, Mack, Machado. */
const SCOTTISH_PREFIX =
  /^(Mc(?=\p{L}{2})|Mac(?=donald|arthur|gregor|leod|millan|pherson|intyre|dougall))(\p{L})/u;

/**
 * Gives ordinary capitals to words typed all in capitals or all in lower case.
 * Mixed case is how the person spells it, and stays: only a shouted surname, as in "Jean DUPONT", changes.
 */
export function withNameCase(words: string[], startsName = true): string[] {
  const text = words.join(' ');
  const isOneCase = text === text.toUpperCase() || text === text.toLowerCase();
  return words.map((word, index) => {
    if (!isOneCase) return /\p{Lu}{4}/u.test(word) && isCapitals(word) ? capitalise(word) : word;
    if (INITIALS.test(word) && !NOT_INITIALS.test(word)) return word.toUpperCase();
    const isInside = (index > 0 || !startsName) && index < words.length - 1;
    return isInside && LOWER_CASE_PARTICLE.test(word) ? word.toLowerCase() : capitalise(word);
  });
}

function capitalise(word: string): string {
  return word
    .replace(/(?<=.)İ/g, 'i')
    .toLowerCase()
    .replace(/(?<=^|[-.]|(?:^|-)[odl]')[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/gu, toCapital)
    .split('-')
    .map((part) =>
      part.replace(SCOTTISH_PREFIX, (_, prefix: string, next: string) => prefix + toCapital(next)),
    )
    .join('-')
    .normalize('NFC');
}

function toCapital(letter: string): string {
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}
