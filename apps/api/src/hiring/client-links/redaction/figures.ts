// Finds the numbers in a text, in digits or words, with their currency and period.
import { alternatives } from '../../../pool/resumes/parsing/words';
import { DATE, SHIFT, YEAR } from './dates';
import { BETWEEN_NUMBER_WORDS, NUMBER_WORD, roughValueOf } from './number-words';
import { unaccented, withMisreadDigits } from './readings';

const END = String.raw`(?![\p{L}\d])`;
const CODE = `(?:${alternatives('usd eur gbp inr cad aud nzd chf sgd aed pln sek nok dkk brl mxn clp ars zar')})`;
const SIGN = String.raw`(?:(?:US|CA?|AU?|R|MX)?\p{Sc}|\b(?:${CODE}|rs\.?))`;
const CURRENCY_WORDS = alternatives(
  'dollars? dolares euros? pounds quid bucks rupees pesos reais francs franken',
);
const THOUSANDS = alternatives(String.raw`k grand thousand tausend tsd\.? mille mil t(?=€|eur)`);
const LAKHS = alternatives('l lakhs? lacs?');
const MILLIONS = alternatives(
  String.raw`mm? mn bn? mio\.? mrd\.? [mb]illi(?:on|ard)(?:s|en?)? millon(?:es)? [mb]ilh(?:ao|oes) cr crores?`,
);
const SCALE = `(?: ?(?:${THOUSANDS}|${LAKHS}|${MILLIONS})(?:${END}|(?=${CODE}|pa\\b)))`;
const DIGITS = String.raw`\d{1,15}(?:[,.'’]\d{1,15}| \d{3}(?!\d)){0,4}`;
const WORDS = `${NUMBER_WORD}(?:${BETWEEN_NUMBER_WORDS}${NUMBER_WORD}){0,8}`;
const NUMBER = `(?:${DIGITS}|${WORDS})${SCALE}?`;

const PER = alternatives(String.raw`per an? pro im die je par de\sl['’] de\sla l['’] la el al por ao`);
const HOUR = alternatives('h(?:ou)?r? stunde std heure hora');
const LONGER =
  alternatives(`d(?:ay)? w(?:ee)?k mo(?:nth)? y(?:ea)?r? annum tag woche monat jahr j(?:our)? mois
  an(?:nee)? dia jornada semana mes ano`);
const ADVERBS =
  alternatives(String.raw`hourly daily monthly yearly annual(?:ly)? lpa p\.?[had] monatlich jahrlich
  annuels? mensuels? anua(?:l|les|is) mensuale?s? mensa(?:l|is)`);
const COUNTED = alternatives(
  'active users visitors visits admissions patients customers orders transactions',
);
const PERIOD = String.raw`\+?(?: ?(?:p?\/ ?|(?:${PER})(?: |(?<=['’])))(?:(?<hour>${HOUR})|${LONGER})| ?(?:${ADVERBS})(?! (?:${COUNTED})))${END}`;

export const FIGURE = new RegExp(
  String.raw`(?<sign>${SIGN} ?)?(?<!\d[.,]?|(?<!${CODE}|\brs)\p{L})(?<number>${NUMBER})(?:(?: ?[-–/] ?| to )${SIGN}?(?<upper>${NUMBER}))?` +
    String.raw`(?<currency>(?:,-)?(?: de)? ?(?:\p{Sc}(?!\d)|(?:${CODE}|${CURRENCY_WORDS})${END}))?(?<period>${PERIOD})?`,
  'giu',
);

const DATE_OR_CODE = new RegExp(
  String.raw`(?<![\d\p{Sc}])(?:${DATE}|${YEAR} [-–] [0-3]\d|\d\d?:\d\d|${SHIFT}|24[/x]7(?:[/x]365)?|(?:40[13]|457|501)\([a-k]\))(?!\d| ?(?:k\b|\p{Sc}))`,
  'giu',
);

/** The reading in which to look for `FIGURE`. */
export function figureReading(text: string): string {
  return withMisreadDigits(unaccented(text)).replace(DATE_OR_CODE, (written) => '#'.repeat(written.length));
}

const SCALES = Object.entries({ [MILLIONS]: 1e6, [LAKHS]: 1e5, [`${THOUSANDS}|t`]: 1e3 }).map(
  ([words, scale]) => ({ pattern: new RegExp(String.raw`[\d ](?:${words})$`, 'i'), scale }),
);

/** Exact for digits, and only of the right size for words. */
export function valueOf(number: string): number {
  const scale = SCALES.find(({ pattern }) => pattern.test(number))?.scale ?? 1;
  if (!/^\d/.test(number)) return roughValueOf(scale > 1 ? number.replace(/ \S+$/, '') : number) * scale;
  return parseFloat(number.replace(/[,.'’ ](?=\d{3}(?!\d))|,(?=\d\d,)/g, '').replace(',', '.')) * scale;
}
