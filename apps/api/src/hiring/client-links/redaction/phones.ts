import { alternatives } from '../../../pool/resumes/parsing/words';
import { DATE, SHIFT, YEAR } from './dates';
import { around } from './known';
import { BETWEEN_NUMBER_WORDS, NUMBER_WORD, roughValueOf } from './number-words';
import { removeMatches, unaccented, withMisreadDigits } from './readings';

const GAP = String.raw`(?:[ ()./_·•*–—−-]|(?<=[-)]|\+[\d ]{1,7})\n){0,3}`;
/** Seven digits or more, grouped as phones usually are. */
const DIGITS = new RegExp(
  String.raw`(?<!\p{Nd}|\d,(?=\d{3}\b))(?:\(?\+ ?)?\(?\p{Nd}(?:${GAP}\p{Nd}){6,40}(?:,? ?(?:x|ext\.?) ?\d{1,5})?`,
  'giu',
);
const ANY_GAP = String.raw`(?:(?!\n\n)[^\p{L}\p{Nd}%\p{Sc}]){0,4}| (?:dash|dot) |x`;
/** Nine digits or more, whatever stands between them. */
const LONG_RUN = new RegExp(String.raw`(?<!\p{Nd})[(+[]{0,2}\p{Nd}(?:(?:${ANY_GAP})\p{Nd}){8,60}`, 'gu');
const UNUSUAL_GAP = /\d(?:[^]*[^\d ()./_·•*–—−-]|\D{4})/;
const VANITY = /(?<![\p{L}\d-])(?:(?:1-)?[2-9]\d\d-[2-9]\d\d-[A-Z]{4}|1-8\d\d-[A-Z-]{7,9})(?![\p{L}\d])/gu;
const SPOKEN = String.raw`(?:${NUMBER_WORD}|(?!${YEAR})\d{1,4}(?![\p{L}\d]))`;
const IN_WORDS = new RegExp(
  String.raw`(?<![\p{L}\d])${SPOKEN}(?:(?:${BETWEEN_NUMBER_WORDS}|[ ,.;/|–-]{1,3})${SPOKEN}){2,20}`,
  'giu',
);
const LABEL = new RegExp(
  String.raw`\b(?:${alternatives('(?:tele)?phone telefon[eo]? handy portable celular movil telemovel tel ph mobile mob cell call text fax whatsapp contact reach')})\b(?: (?:me|her|him|them|on|at|no|number))*[ .:#\t-]*$`,
  'i',
);

const DATE_OR_GRADE = new RegExp(String.raw`(?<!\d)(?:${DATE}|${YEAR}|(?<!\.)\d\.\d\d?(?!\.\d))(?!\d)`, 'g');
const AMOUNT_OR_VERSION =
  /(?<![\d,.])(?:[1-9]\d{0,2}(?:(?:,\d{3}){2,4}|,[05]00|(?:\.\d{3}){0,3}\.000)|[1-9]\d?\.\d\d?(?:\.\d\d?)?)(?![,.]?\d)/g;
const STANDARD = /\b(?:ISO|IEC|IEEE|NIST(?: SP)?|RFC|CVE|ASTM|ANSI|STD|DIN|EN|ISBN)[ -]?$/;
const IS_SHIFT = new RegExp(String.raw`^\(?${SHIFT}$`);
const CODES = /^\(?[1-9]\d{3,4}(?:, [1-9]\d{3,4}){2,}$/;
const COUNTED =
  /^(?: ?%|\+| (?:users|customers|records|rows|requests|events|transactions|messages|downloads|visitors|orders|units|lines|people|employees)\b)/i;

const digitsIn = (text: string): number => text.match(/\p{Nd}/gu)?.length ?? 0;

const RULES: [RegExp, (match: RegExpExecArray) => boolean][] = [
  [IN_WORDS, ([written]) => isSpelledPhone(written)],
  [VANITY, () => true],
  [LONG_RUN, isOddlyWrittenPhone],
  [DIGITS, isPhone],
];

export function withoutPhones(text: string): string {
  return RULES.reduce(
    (rest, [pattern, test]) => removeMatches(rest, withMisreadDigits(unaccented(rest)), pattern, test),
    text,
  );
}

function isOddlyWrittenPhone({ 0: written, index, input }: RegExpExecArray): boolean {
  const [before] = around(input, index, written.length, 30);
  return UNUSUAL_GAP.test(written) && !isList(written) && !STANDARD.test(before);
}

/** Of dates, amounts, or rising versions or codes. */
function isList(written: string): boolean {
  const rest = written.replace(AMOUNT_OR_VERSION, '').replace(DATE_OR_GRADE, '');
  const groups = (rest.match(/\p{Nd}+/gu) ?? []).map(Number);
  const highest = CODES.test(written) ? Infinity : 30;
  const isRising = groups.every((group, at) => group < highest && group > (groups[at - 1] ?? 0));
  return digitsIn(rest) < 5 || isRising;
}

function isPhone({ 0: written, index, input }: RegExpExecArray): boolean {
  const [before, after] = around(input, index, written.length, 30);
  return written.includes('+') || LABEL.test(before) || !isOtherNumber(written, before, after);
}

function isOtherNumber(written: string, before: string, after: string): boolean {
  if (digitsIn(written.replace(DATE_OR_GRADE, '')) <= 2 || IS_SHIFT.test(written)) return true;
  if (/[$€£₹¥] ?$/.test(before) || STANDARD.test(before)) return true;
  const isReference =
    /^\d+$/.test(written) && (written.length > 12 ? /\p{Lu}\p{L}+$/u : /\p{Lu}{3}$/u).test(before);
  if (isReference) return true;

  const groups = written.match(/\p{Nd}+/gu) ?? [];
  if (written.replace('(', '').startsWith('0')) return false;
  const isVersionList =
    /^[\d.]+(?: ?\/ ?[\d.]+){2,}$/.test(written) && !/\d{3}\D+\d{3}\D+\d{4}/.test(written);
  if (isVersionList) return true;
  if (digitsIn(written) > 9) return /^\d{1,3}(?:[ .]\d{3})+$/.test(written) && written.endsWith('000');

  const isVersion = /^\d{1,2}\.\d{1,2}(?:\.\d+)+$/.test(written) && groups.some(({ length }) => length === 1);
  const isRound =
    (groups.length <= 2 && groups.every((group) => group.endsWith('0'))) ||
    /000(?:\D?000|0)$|^\d{1,2}[ .]\d{3}[ .]000$/.test(written);
  return isVersion || isRound || /^\d+\.\d\d$/.test(written) || COUNTED.test(after);
}

function isSpelledPhone(written: string): boolean {
  const words = (written.match(/\p{L}+/gu) ?? []).filter((word) => !/^(?:and|et|y|e)$/.test(word));
  const spelled = words.reduce((sum, word) => sum + (roughValueOf(word) < 10 ? 1 : 2), 0);
  // A sum in words is judged as pay.
  return words.length >= 3 && roughValueOf(written) < 1000 && spelled + digitsIn(written) >= 7;
}
