import { foldText } from '../normalise';
import { WORK_FACT_FIELDS, type ColumnFields, type ImportField } from './import-fields';
import { NO_VALUE } from './no-value';

export const OPT_OUT_FIELDS: ColumnFields = ['doNotContact', 'okToContact', 'status'];

const NO = /^(?:no?|f|false|0(?:\.0)?|off|nein|non|falsch|faux|falso|n[aã]o)$/i;
const YES = /^(?:y|yes|t|true|1(?:\.0)?|x|on|ja|oui|s[ií]|sim|j|s|wahr|vrai|verdadero|verdadeiro)$/i;
const AGREED = /^(?:subscribed|opted[- ]in|not opted[- ]out)$/i;
/** "No response" is not an answer. */
const REFUSED =
  /^(?:no\b(?! (?:answer|consta|sabe|responde|reply|response|data|info|preference|restriction|objection))|not (?:ok|given|allowed|granted|subscribed|contactable|consented|opted in)|never|declined|denied|refused|withdrawn|revoked|(?:nein|nicht|kein|keine|non|pas|nao)\b(?! (?:antwort|angabe|bekannt|de reponse|renseigne|informado|respondeu))|widerrufen|abgelehnt|verweigert|refusee?\b|retiree?\b|revoque|(?:retir|revoc|revog|rechaz|deneg|recus|neg)ad[oa]|[✗✘❌])/;

/** In German, French, Spanish and Portuguese. */
const LOCALISED_PHRASE = [
  '(?:bitte )?nicht (?:mehr )?(?:kontaktieren|anrufen|anschreiben)|(?:kontakt|werbe)(?:sperre|verbot)|sperrvermerk|abgemeldet|einwilligung widerrufen',
  'ne (?:pas|plus) (?:re)?(?:contacter|appeler)|desinscrite?|desabonnee?|liste noire|consentement retire',
  'no (?:volver a )?(?:contactar|llamar|molestar)|dad[oa] de baja|lista (?:negra|robinson)|consentimiento (?:retirado|revocado)',
  'nao (?:contac?tar|ligar|perturbe|entrar em contato)|descadastrad[oa]|consentimento (?:retirado|revogado)',
].join('|');
const PHRASE = `${LOCALISED_PHRASE}|(?:do ?not|dont|never|not to) ?(?:re ?)?(?:contact|call|e ?mail|mail|message|text|disturb|approach|solicit|use)|dnc|dnd|opt(?:ed)? ?out|un ?subscribed?|unsub|(?:black|block) ?list(?:ed)?|suppressed|not contactable|no further contact|consent (?:withdrawn|revoked)`;
const WHOLE_PHRASE = new RegExp(`^(?:${PHRASE})$`);
/** Not "Not opted out", "DNC lifted" or "DNC: no". */
const STATED = new RegExp(
  `(?<!\\b(?:not|non|no|nicht|keine?|pas|nao|never|not on|removed from|no longer) )\\b(?:${PHRASE})\\b(?! (?:list )?(?:(?:no|nein|non|nao|false)$|removed|lifted|cleared))`,
);

const wordsOf = (text: string): string =>
  foldText(text)
    .replace(/['’.]/g, '')
    .replace(/[\s_:=()[\]"-]+/g, ' ')
    .trim();

export const isYesOrNo = (cell: string): boolean => YES.test(cell) || NO.test(cell);

/** Whether the cell is an opt-out and nothing else, so that it is one under any header. */
export function isOptOutPhrase(cell: string): boolean {
  // Every unread cell of an import comes here, and most are long or have a digit.
  return /^[^\d@]{3,60}$/.test(cell) && WHOLE_PHRASE.test(wordsOf(cell));
}

/** Whether a status, or one tag of several, is an opt-out. */
export function statesOptOut(cell: string): boolean {
  return cell.split(/[,;|/\n]|:::/).some((part) => STATED.test(wordsOf(part)));
}

/** "Do not call before 5" is an availability. "Do not contact until March" is an opt-out. */
const CALLING_HOURS =
  /\b(?:call|text) (?:before|after|between) \d\d?(?!\d|\/)|\b(?:call|text) (?:during|at work)\b/gi;

/** Tags are read like a status. Not in our own export, which has a column for opt-outs: its tag "DNC check" is none. */
export function optOutFieldsOf(fields: ColumnFields): ColumnFields {
  const isOwnExport = fields.includes('poolId') && fields.includes('doNotContact');
  return fields.map((field) => (field === 'tags' && !isOwnExport ? 'status' : field));
}

/** What a cell says about contacting the person. Only a Do Not Contact column can leave that `unclear`. */
export function readOptOut(cell: string, field: ImportField | null): 'opted-out' | 'unclear' | null {
  if (cell && WORK_FACT_FIELDS.includes(field))
    return statesOptOut(cell.replace(CALLING_HOURS, '')) ? 'opted-out' : null;
  if (!cell || !OPT_OUT_FIELDS.includes(field)) return null;
  if (statesOptOut(cell)) return 'opted-out';
  if (field === 'okToContact') return NO.test(cell) || REFUSED.test(wordsOf(cell)) ? 'opted-out' : null;
  if (field === 'status' || NO.test(cell) || AGREED.test(cell)) return null;
  return YES.test(cell) ? 'opted-out' : 'unclear';
}

/** In doubt, the person is left in peace. */
export function rowOptsOut(cells: string[], fields: ColumnFields): boolean {
  return optOutFieldsOf(fields).some((field, at) => {
    const cell = cells[at]?.trim() ?? '';
    return readOptOut(cell, field) !== null && !NO_VALUE.test(cell);
  });
}
