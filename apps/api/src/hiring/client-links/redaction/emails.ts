import { replaceContacts } from '../../../pool/people/records/contacts-in-text';
import { alternatives } from '../../../pool/resumes/parsing/words';
import { holdsName, isOrganisation, REMOVED, type Known } from './known';
import { isHarmlessHost, isTopLevelDomain } from './web-addresses';

const PROVIDERS = alternatives('gmail googlemail hotmail ymail icloud protonmail rediffmail gmx');
const spelled = (word: string): string =>
  String.raw`\s{0,2}[[({<]\s?(?:${word})\s?[\])}>]\s{0,2}|\s{1,2}(?:${word})\s{1,2}| ?[_-](?:${word})[_-] ?`;
const AT_WORDS = alternatives('at\\s?the\\s?rate(?:\\sof)? at chez ät arroba arobase klammeraffe @');
const AT = String.raw`(?:${spelled(AT_WORDS)}|\s{0,2}@\s{0,2}| ?[[(]a[\])] ?|[#©®])`;
const JOINING_WORD = 'dot|punkt|punto|ponto|underscore|unterstrich|tiret|gui[oó]n(?: bajo)?';
const DOT = String.raw`(?:${spelled(String.raw`${JOINING_WORD}|period|\.`)}|\.| point (?=\S{1,64} arobase)|(?:\.\s|,| point )(?=(?:com|org|net|edu|fr)\b)| (?=com\b(?![ -]\p{L})))`;
const WORD = String.raw`[\p{L}\d][\p{L}\d_%+'-]{0,63}`;
const START = String.raw`(?<![\p{L}\d_%+'-])`;

/** Such as "jane at example dot com", "jane[at]example.com" or "jane @ example . com". */
const SPELLED_EMAIL = new RegExp(
  String.raw`${START}(${WORD}(?:${DOT}${WORD}){0,4})(${AT})((?:[\p{L}\d-]{1,63}${DOT}){1,4}(\p{L}{2,24}))(?![\p{L}\d])`,
  'giu',
);
const WITHOUT_ENDING = new RegExp(
  String.raw`${START}${WORD}(?:\.${WORD}){0,4}(?:${AT}(?:${PROVIDERS})\b|@(?:yahoo|outlook|aol)\b(?!\.\w))`,
  'giu',
);
/** Such as "jdoe84 at yahoo" or "jdoe84 (gmail)". An engineer at Yahoo has no digit or dot in the word before. */
const BESIDE_PROVIDER = new RegExp(
  String.raw`${START}[a-z]{2,30}(?:[._][a-z]{2,30}\d{0,6}(?<!\.js|\.net)|\d{2,6})(?<!(?:office|[mo])365)(?:${AT}| on | \()(?:${PROVIDERS}|yahoo|outlook|aol|proton)\b\)?`,
  'giu',
);
const RUN_TOGETHER = /(?<![\w.])[a-z\d._]{2,64}AT[a-z\d-]{2,63}(?:DOT[a-z]{2,24}){1,3}\b/g;
const LETTER_SPACED = /(?<!\S)(?:[\w.+-] ){2,64}@(?:(?: [\w.-](?!\S)){4,64}| ?[\w.-]{1,64})/g;
const WORD_BEFORE_A_PLACE =
  /^(?:\p{Lu}\p{L}+|\p{Ll}+(?:ed|ing|eer|per|ble|ples)|me|it|is|work|more|portfolio|code|blog|online)$/u;

const JOIN = String.raw`(?: ?\.| \. |${spelled(`${JOINING_WORD}|point`)}|[.,] ?(?=(?:c[o0](?:m|rn)|org|net)\b))`;
/** These mean nothing else, so it does not matter what stands around them. */
const SURE_AT = String.raw`(?:@|[[({<] ?(?:at|ät|@|arr?ob(?:a|ase)) ?[\])}>]|(?<= )(?:ät|arroba|arobase|klammeraffe)(?= ))`;
const AROUND_AT = new RegExp(
  String.raw`${START}(${WORD}(?:${JOIN}${WORD}){0,4})(\s?${SURE_AT}\s?)(${WORD}(?:${JOIN}${WORD}){0,4})`,
  'giu',
);
/** The start of an address that a narrow column broke. */
const BROKEN_START = /(?<=^|[\t|:] ?)[a-z\d][\w.-]{0,63}[._-]\n(?=[\w.-]{1,64}@)/gm;

export function withoutEmails(text: string, known: Known): string {
  const rest = text
    .replace(BROKEN_START, (start) => start.trimEnd())
    .replace(SPELLED_EMAIL, (written, mailbox: string, at: string, host: string, ending: string) => {
      if (!isTopLevelDomain(ending) || isHarmlessHost(host, known)) return written;
      if (at === ' chez ' && /^[\w.-]+$/.test(host)) return written;
      // A new sentence, as in "Engineer at Stripe. Net revenue doubled".
      if (at === ' at ' && /^[\w-]+\. Net$/.test(host)) return written;
      // In "worked at example.com" only the domain has to go.
      const isProse = at === ' at ' && /^[\w.-]+$/.test(host) && WORD_BEFORE_A_PLACE.test(mailbox);
      return isProse && !holdsName(mailbox, known) && !new RegExp(PROVIDERS).test(host) ? written : REMOVED;
    });
  // Phones wait for their own step, which can tell them from dates.
  return replaceContacts(rest, ({ kind, written }) => (kind === 'phone' ? written : REMOVED))
    .replace(WITHOUT_ENDING, REMOVED)
    .replace(BESIDE_PROVIDER, REMOVED)
    .replace(RUN_TOGETHER, REMOVED)
    .replace(LETTER_SPACED, REMOVED)
    .replace(AROUND_AT, (written, left: string, at: string, right: string) =>
      isAtWork(left, at, right, known) ? written : REMOVED,
    );
}

/** As in "Engineer @ Northwind". With a space only before it, it is judged as a handle. */
function isAtWork(left: string, at: string, right: string, known: Known): boolean {
  if (!/^\p{L}[\p{L}-]*$/u.test(left) || at.trim() !== '@') return false;
  if (isOrganisation(right, known)) return true;
  if (!/^[\p{L}\d'-]+$/u.test(right)) return at === ' @ ' && isHarmlessHost(right, known);
  return /^\s@$/.test(at) || (at === ' @ ' && /^[\p{Lu}\d]/u.test(right));
}
