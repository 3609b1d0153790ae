// Whatever follows a label of contact, pay or personal details goes, since the label says what it is.
import { headingKind } from '../../../pool/resumes/parsing/headings';
import { alternatives } from '../../../pool/resumes/parsing/words';
import { YEAR } from './dates';
import { REMOVED } from './known';
import { PAY_NOUNS } from './pay-words';
import { unaccented } from './readings';

const CONTACTS = String.raw`e-?mail mail courriel mel correo (?:tele|cell)?phone tel ph cell fax contacts? whatsapp zap
  telefon(?:nummer|[eo])? handy(?:nummer)? festnetz kontakt rufnummer tfno tlf celular telemovel fone contac?to
  address anschrift adresse direccion domicilio endereco morada skype telegram homepage webseite
  (?:linkedin|github|xing|twitter)[\s-](?:profile?|url) (?:profil|perfil)\s(?:d[eo]\s)?(?:linkedin|github)
  site\s(?:perso(?:nnel)?|web) (?:pagina|sitio)\s(?:web|pessoal|personal) portafolio`;
const PERSONAL = String.raw`(?:date|place)\sof\sbirth dob born marital\sstatus passport ssn referees? references?
  geburts(?:datum|ort|tag) geboren familienstand referenz(?:en)? (?:date|lieu)\sde\snaissance nee?\sle
  situation\s(?:familiale|de\sfamille) etat\scivil (?:fecha|lugar|data)\sde\snas?cimi?ento estado\scivil dni nif cpf
  referencias?`;
/** Also kinds of work, as in "Mobile: iOS, Android". */
const AMBIGUOUS = 'mobile? mob movil portable port';
const QUALIFIERS =
  alternatives(String.raw`expect(?:ed|ations?) desired current present last previous target minimum min
  asking requi(?:red|rements?) base annual daily day monthly contract my her his w2 c2c 1099 total gross net starting
  ending final range history home work personal postal mailing street permanent residential no number id
  aktuelle[rs]? gewunschte[rs]? privat am nr actuel(?:le)? souhaitee?s? annuel(?:le)? brute? fixe numero de
  actual deseado esperad[oa] anual bruto mensual electronico fijo expectativas? aspiracion atual ultimo pretendid[oa]
  mensal residencial \((?!\d)[^)\n]{1,20}\)`);

const NOUN = `(?:${alternatives(`${CONTACTS} ${PAY_NOUNS} ${PERSONAL} ${AMBIGUOUS}`)})`;
// V8 unrolls up to three repeats, which makes this far slower to compile.
const LABEL = String.raw`(?:(?:${QUALIFIERS}) ){0,4}${NOUN}(?:\.?[ /-](?:${NOUN}|${QUALIFIERS})){0,4}(?![\p{L}\d])\.?`;
const ITEM_START = String.raw`(?<=^|[\t|•·;(*] ?|[.,–—-] |^[^\p{L}\d\n]{1,4})`;
const MARK = String.raw`\*{0,2}(?: ?[:=]\*{0,2}[ \t]?\n{0,2}|\t|\n{1,2}| [-–—] | ?[._]{3,80} ?| (?=[+(]?\d))`;
/** To the end of the line, or in a paragraph of the sentence. */
const VALUE = String.raw`(?:(?!(?<=[\d\]]|\p{L}{5})\. (?!\p{L}{3,9} ${YEAR})\p{L})[^\n])+`;
const LABELLED = new RegExp(`${ITEM_START}(${LABEL})(${MARK})(?=\\S)`, 'gimu');
const VALUE_HERE = new RegExp(VALUE, 'uy');
const IS_AMBIGUOUS = new RegExp(String.raw`^(?:${alternatives(AMBIGUOUS)})\.?$`, 'i');
const COUNT_OR_DATES = new RegExp(String.raw`^(?:\d+\+? \p{Ll}+s\b|${YEAR} ?[-–] ?${YEAR})`, 'u');
const ANY_LABEL = new RegExp(String.raw`(?<![\p{L}\d])${LABEL}`, 'giu');

/** The label stays, since it can also be the heading of a section. */
export function withoutLabelledValues(text: string): string {
  const reading = unaccented(text);
  let [kept, end] = ['', 0];
  for (const { 0: written, 1: label = '', 2: mark = '', index } of reading.matchAll(LABELLED)) {
    if (index < end) continue;
    const start = (VALUE_HERE.lastIndex = index + written.length);
    if (!isValue(label, mark, reading.slice(start, start + 80).split('\n', 1)[0] ?? '')) continue;
    kept += text.slice(end, start) + REMOVED;
    end = start + (VALUE_HERE.exec(reading)?.[0].length ?? 0);
  }
  return kept + text.slice(end);
}

function isValue(label: string, mark: string, value: string): boolean {
  if (/^[+-]?[\d.,]+ ?%/.test(value) || (mark.includes('\n') && headingKind(value))) return false;
  if (IS_AMBIGUOUS.test(label)) return value.startsWith(REMOVED) || /^[\d\W]{4}/.test(value);
  // Without a colon it may be one skill in a list, or open a sentence.
  if (mark.includes('\n') && !mark.includes(':'))
    return /^.{0,20}(?:\d|\[removed)/.test(value) && value.length <= 40;
  return mark !== ' ' || !COUNT_OR_DATES.test(value);
}

export function withoutLabels(text: string): string {
  return unaccented(text).replace(ANY_LABEL, '');
}
