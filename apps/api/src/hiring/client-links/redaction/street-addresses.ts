import { alternatives } from '../../../pool/resumes/parsing/words';
import { around, REMOVED } from './known';

const STREETS = `Street St Avenue Ave Road Rd Boulevard Blvd Lane Ln Drive Dr Court Ct Circle Cir Way Place Pl Terrace
  Parkway Pkwy Highway Hwy Trail Square Crescent Close Gardens Mews Loop Plaza Broadway Nagar Marg Colony`;
const STREET = `(?:${alternatives(STREETS)}|${alternatives(STREETS.toUpperCase())})`;
const UNIT = String.raw`(?:(?:[Aa]pt|APT|[Aa]partment|[Ss]uite|Ste|Unit|Flat|Floor)\.? ?#?|#) ?[A-Z]?\d[\w-]{0,5}`;
const NUMBER = String.raw`(?<![\p{L}\d$.,/])\d{1,6}[A-Za-z]?(?:[-/]\d{1,4})?`;

const NUMBER_FIRST = new RegExp(
  String.raw`(?:${UNIT},? )?${NUMBER},? (?:(?:\p{Lu}[\p{L}'.-]{0,20}|\d{1,3}(?:st|nd|rd|th)) ){1,4}(?<!Google |Supreme |Hard )${STREET}\b(?:\.? [NS]?[EW]?\b(?<! ))?(?:\.?,? ${UNIT})?`,
  'gu',
);
const OTHER_FORMS = new RegExp(
  [
    String.raw`\bp\.? ?o\.? box ?\d+`,
    String.raw`(?!(?:19|20)\d\d )${NUMBER} (?:\p{L}{2,20} ){1,2}(?:street|avenue|boulevard|blvd|ave|st|rd|road|lane)(?=[,.]|$)`,
    String.raw`${NUMBER},? (?:(?:bis |ter )?(?:rue|avenue de|chemin|allée|impasse|quai)) [\p{L}' -]{2,40}`,
    String.raw`(?<![\p{L}-])[\p{L}-]{2,30} ?(?:stra(?:ß|ss)e|str\.|weg|gasse|platz|straat|gatan) \d{1,4}[a-z]?\b`,
    String.raw`\b(?:calle|avenida|avda\.|av\.|paseo|rua|travessa|alameda) [\p{L} ]{2,40},? \d{1,5}\b`,
    String.raw`\b(?:h|house|flat|plot|door)[. ]{1,2}no\b[.: ]{0,3}\d[^\n\t|]{0,80}`,
  ].join('|'),
  'gimu',
);
const POSTCODE =
  /(?<=\[removed\][^\n\t|]{0,40}?[ ,])(?:(?<=\b[A-Z]{2},? )\d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b(?![ .-]\d)/g;

export function withoutStreetAddresses(text: string): string {
  return text
    .replace(NUMBER_FIRST, (written, start: number, whole: string) => {
      // As in "2018 - 2020 State Street", which is an employer.
      const [before] = around(whole, start, 0);
      const isEndOfDates = /(?:19|20)\d\d ?(?:[-–—]|to) ?(?:\p{L}+ )?(?:19|20)\d\d /u.test(
        before.slice(-24) + written.slice(0, 10),
      );
      return isEndOfDates ? written : REMOVED;
    })
    .replace(OTHER_FORMS, REMOVED)
    .replace(POSTCODE, REMOVED);
}
