// A figure that could be pay goes, unless the words beside it say that it is something else.
import { YEAR } from './dates';
import { FIGURE, figureReading, valueOf } from './figures';
import { around, REMOVED, type Known } from './known';
import {
  ABOUT_PAY,
  BUSINESS_AFTER,
  BUSINESS_BEFORE,
  ENDS_WITH_PAY_NOUN,
  FILLER,
  MEASURED,
  PAY_NOUN,
  PAY_TERMS,
} from './pay-words';
import { removeMatches } from './readings';

interface Figure {
  /** Of a range, both ends. */
  numbers: string[];
  currency: string | undefined;
  period: string | undefined;
  isHourly: boolean;
  /** The rest of its sentence. */
  before: string;
  after: string;
}

/** Below this a bare number is far more often a count or a version. */
const LEAST_RATE = 15;
const LEAST_SALARY = 10_000;
const MOST_DAY_RATE = 3000;
const DAILY = /\b(?:d|day|daily|tag|j|jour|dia|jornada)$/i;
const SENTENCE_END = /(?:[;!?]|(?<!\b(?:ca|approx|no))\.) /;
const NOT_A_SUM = new RegExp(
  String.raw`^(?:${YEAR}|1099|40[13] ?k|\d+\.\d+(?:\.\d{1,2})+|\d+\.\d\.\d+|0\d+|cents?|ci?ento|dez)$`,
  'i',
);
const COUNT_OF_DIGITS = /\b(?:[5-7]|five|six|seven)[ -]figures\b|\b(?:fünf|sechs)stellig\p{L}{0,2}/giu;
const PLURAL = /^\p{Ll}+s$|^\p{Lu}\p{Ll}+(?:en|ern?)$|^(?:people|staff|sq|square|km|children)$/u;
const HEADCOUNT = /\b(?:team|staff|crew|headcount) of $/i;
/** Their units are small, so that a million can be a wage. */
const SMALL_CURRENCY = /[₹¥]|inr|rs|rupees|pesos|clp/i;

export function withoutPay(text: string, known: Known): string {
  const amounts = new Set(known.amounts?.map(valueOf));
  const rest = text.replace(COUNT_OF_DIGITS, REMOVED);
  return removeMatches(rest, figureReading(rest), FIGURE, (match) => {
    const figure = figureOf(match);
    const isKnown = figure.numbers.some((number) => /^\d/.test(number) && amounts.has(valueOf(number)));
    if (/^ ?(?:%|per ?cent|prozent|pour ?cent|por ?cien?to)/i.test(figure.after)) return false;
    return figure.currency ? isPaySum(figure, isKnown) : isPayNumber(figure, isKnown);
  });
}

function figureOf({ 0: written, groups = {}, index, input }: RegExpExecArray): Figure {
  const { sign, number = '', upper, currency, period, hour } = groups;
  const [before, after] = around(input, index, written.length, 80);
  return {
    numbers: upper ? [number, upper] : [number],
    currency: sign ?? currency,
    period,
    isHourly: hour !== undefined || /hourly|p\.?h/i.test(period ?? ''),
    before: before.split(SENTENCE_END).at(-1) ?? '',
    after: after.split(SENTENCE_END, 1)[0] ?? '',
  };
}

const isCalledPay = ({ before, after }: Figure): boolean =>
  ABOUT_PAY.test(before.slice(-50)) || PAY_TERMS.test(after) || PAY_NOUN.test(after.slice(0, 30));

const isCalledBusiness = ({ before, after }: Figure): boolean =>
  BUSINESS_BEFORE.test(before) || BUSINESS_AFTER.test(after);

function isPaySum(figure: Figure, isKnown: boolean): boolean {
  const { numbers, currency = '', period, isHourly, before } = figure;
  const isRate =
    isHourly || (DAILY.test(period ?? '') && numbers.every((number) => valueOf(number) < MOST_DAY_RATE));
  if (isKnown || isCalledPay(figure) || (isRate && !before.endsWith(' by '))) return true;
  if (isCalledBusiness(figure)) return false;
  return Boolean(period) || Math.min(...numbers.map(valueOf)) < (SMALL_CURRENCY.test(currency) ? 1e8 : 1e6);
}

function isPayNumber(figure: Figure, isKnown: boolean): boolean {
  const { numbers, period, isHourly, before, after } = figure;
  const isSuspect = isKnown || isCalledPay(figure);
  if (/lpa/i.test(period ?? '')) return true;
  if (period && numbers.some((number) => valueOf(number) >= LEAST_RATE))
    return isSuspect || isHourly || !isCalledBusiness(figure);

  const number = numbers.findLast((each) => !NOT_A_SUM.test(each));
  if (!number) return PAY_TERMS.test(after) || (numbers.length === 1 && ENDS_WITH_PAY_NOUN.test(before));
  const value = valueOf(number);
  if (value < (isSuspect ? 10 : LEAST_RATE)) return false;
  if (PAY_TERMS.test(after) || (isKnown && /\D/.test(number))) return true;
  if (countsSomething(after, isSuspect || value >= LEAST_SALARY)) return false;
  if (isSuspect) return !HEADCOUNT.test(before);

  const isName = /^\p{Lu}\p{L}*$/u.test(number);
  if (isName || isCalledBusiness(figure) || (value >= 1e6 && /\p{L}/u.test(number))) return false;
  if (value >= LEAST_SALARY) return !(/^\d+$/.test(number) && value % 500 > 0 && numbersAName(before));
  return /\dk/i.test(number) || !(MEASURED.test(before) || numbersAName(before));
}

/** As in "45 and 12 minutes". */
function countsSomething(after: string, needsPlural: boolean): boolean {
  if (/^(?!(?:s|ish)\b)\p{L}/u.test(after)) return true;
  const rest = after.replace(/^ (?:and|or|of|out of|und|et|y|e|a|sur|de) \d[\d,.]*/, '');
  const words = /^\+?\.?[ -](?:de |d')?(\p{L}+(?:[ -]\p{L}+){0,2})/u.exec(rest)?.[1]?.split(/[ -]/) ?? [];
  const end = words.findIndex((word) => FILLER.test(word) || PAY_NOUN.test(word));
  return words.slice(0, end < 0 ? undefined : end).some((word) => !needsPlural || PLURAL.test(word));
}

/** As in "Java 8, 11, 17" or "ISO 27001". */
function numbersAName(before: string): boolean {
  const name =
    /(?<![\p{L}\d.#+])(\.?\p{L}[\p{L}\d.#+]*)(?:(?<=\p{Lu}{2}):)?[ -]?\(?(?:[\d.#]+(?:[ ,/|&–-]{1,3}| and ))*['’#]?$/u.exec(
      before,
    )?.[1];
  return name !== undefined && /[\p{Lu}\d]/u.test(name) && !FILLER.test(name);
}
