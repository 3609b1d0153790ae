// English, German, French, Spanish and Portuguese, without accents.
import { alternatives } from '../../../pool/resumes/parsing/words';

const UNITS = alternatives(`zero oh one two three four five six seven eight nine double triple
  null eins? zwei zwo drei vier fu?e?nf sechs sieben acht neun un deux trois quatre cinq sept huit neuf
  cero uno dos tres cuatro cinco seis siete ocho nueve um dois duas quatro meia sete oito nove`);
const TENS = alternatives(`ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)teen
  (?:twen|thir|for|fif|six|seven|eigh|nine)ty zehn elf zwolf (?:sech|sieb)zehn drei(?:ß|ss)ig
  (?:zwan|vier|funf|sech|sieb|acht|neun)zig dix onze douze treize quatorze quinze seize vingts? trente
  (?:quar|cinqu|soix|sept|huit|non)ante diez doce trece catorce quince dieci veint[ei] treinta
  (?:cuar|quar|cincu|cinqu|ses|sess|set|och|oit|nov)enta dez(?:[ea]s?|(?=oito))? doze treze catorze vinte trinta`);
const HUNDREDS = alternatives(`hundred hundert cents? cien(?:tos?)? cem centos? quini?h?entos (?:du|tre)zentos
  (?:sete|nove)cientos`);
const THOUSANDS = alternatives('thousand tausend mille mil');

const PART = `(?:${TENS}|${HUNDREDS}|${THOUSANDS}|${UNITS})`;
/** One word, which may be a compound such as "fünfundachtzigtausend". */
export const NUMBER_WORD = String.raw`${PART}(?:(?:und)?${PART}){0,5}(?![\p{L}\d])`;
export const BETWEEN_NUMBER_WORDS = '(?: (?:and|et|y|e) |[ -])';

const SIZES: [RegExp, number][] = [
  [new RegExp(`(?:${THOUSANDS})(?!i)`, 'i'), 50_000],
  [new RegExp(HUNDREDS, 'i'), 500],
  [new RegExp(TENS, 'i'), 50],
];

/** A number of about the size that these words spell. */
export function roughValueOf(words: string): number {
  return SIZES.find(([pattern]) => pattern.test(words))?.[1] ?? 5;
}
