import { foldText, isProfileLink, normaliseEmail, normalisePhone, parseLinkedInProfile } from '../normalise';
import type { HeaderScorer } from './find-header';
import { headerKey, knownHeader, type KnownHeader } from './header-names';
import { WORK_FACT_FIELDS, type ColumnFields, type ImportField } from './import-fields';
import { NO_VALUE } from './no-value';
import { isOptOutPhrase, isYesOrNo, OPT_OUT_FIELDS } from './opt-outs';
import { readExperience } from './read-experience';

const HEADER_WORDS = 8;

/** Every column of these fields is read. Any other field takes its best column only. */
const REPEATABLE: ColumnFields = [
  'email',
  'mobilePhone',
  'workPhone',
  'homePhone',
  'otherPhone',
  'phoneType',
  'linkedinUrl',
  'website',
  'skills',
  'tags',
  ...OPT_OUT_FIELDS,
];

const HONORIFIC =
  /^(?:(?:mr|mrs|ms|miss|mx|dra?|prof|sir|rev|herr|frau|dipl|ing|kfm|mag|med|rer|nat|phil|m|mme|mlle|monsieur|madame|sra?|srta|lic|eng|don|doña)(?:[ .-]+|$))+$/i;
/** Each heads a job title in one file, and Mr or Dr in the next. */
const TITLES = ['title', 'titel', 'titre', 'titulo'];
const SECOND_SURNAMES = ['segundoapellido', 'apellidomaterno'];
const SOMEONE_ELSES =
  /owner|recruiter|manager|assistant|refer|company|account|employer|organi[sz]ation|emergency|spouse|sender|assign|author|interviewer|user|by$|^from|^job/;
const CLEAR_SHARE = 0.8;
/** The columns of a table with no header are called "Column A" and so on. */
const UNLABELLED = 'column';
const MAX_NAME_WORDS = 5;

const isEmail = (text: string): boolean => text.includes('@') && normaliseEmail(text) !== null;
/** Digits alone could as well be an id. */
const isWrittenAsPhone = (text: string): boolean => /\D/.test(text) && normalisePhone(text)?.isValid === true;

/** A table of anything can have a status, tags or a rate. */
const listsPeople = (field: ImportField | undefined): boolean =>
  field !== undefined &&
  !['status', 'tags', 'experience'].includes(field) &&
  !WORK_FACT_FIELDS.includes(field);

export const scorePeopleHeader: HeaderScorer = (cells) => {
  if (cells.some((cell) => isEmail(cell) || isProfileLink(cell))) return -1;
  // Each text resume is scored too, and looking up its sentences took longer than reading it.
  const short = cells.filter((cell) => cell.trim().split(/\s+/, HEADER_WORDS + 1).length <= HEADER_WORDS);
  return new Set(short.map((cell) => knownHeader(cell)?.field).filter(listsPeople)).size;
};

interface Column {
  key: string;
  values: string[];
}

/** Says what each column holds, from the header and the first rows. */
export function detectColumns(header: string[], rows: string[][]): ColumnFields {
  const columns = header.map((name, index) => ({
    key: headerKey(name),
    values: rows.map((cells) => cells[index] ?? '').filter(Boolean),
  }));
  const keys = new Set(columns.map(({ key }) => key));
  const matches = columns.map((column, index) => inContext(knownHeader(header[index] ?? ''), column, keys));
  const fields = matches.map((match, index) => (match && isBest(match, index, matches) ? match.field : null));

  if (!fields.includes('rate')) {
    for (const [at, field] of fields.entries())
      if (field === 'rateCurrency' || field === 'rateUnit') fields[at] = null;
  }

  const name = fields.indexOf('fullName');
  if (name >= 0) fields[name] = partOfName(fields, columns, rows);
  for (const [at, { key }] of columns.entries()) if (SECOND_SURNAMES.includes(key)) fields[at] = 'lastName';

  for (const [field, holds] of [['email', isEmail] as const, ['linkedinUrl', isProfileLink] as const]) {
    const [only, ...others] = columns.filter(
      (column, index) => !fields[index] && clearlyHolds(column, holds),
    );
    if (only && others.length === 0 && !fields.includes(field)) fields[columns.indexOf(only)] = field;
  }
  const hasHeader = header.some((name) => listsPeople(knownHeader(name)?.field));
  const found = hasHeader ? fields : withUnlabelled(fields, columns, rows);
  return columns.map((column, index) => found[index] ?? (holdsOptOuts(column) ? 'status' : null));
}

/** "Nombre" beside "Apellidos" is the first name and "Nom" beside "Prénom" the last, unless it holds both. */
function partOfName(fields: ColumnFields, columns: Column[], rows: string[][]): ImportField {
  const [name, first, last] = [
    fields.indexOf('fullName'),
    fields.indexOf('firstName'),
    fields.indexOf('lastName'),
  ];
  if (first < 0 === last < 0) return 'fullName';
  const other = Math.max(first, last);
  const spaced = (cell = ''): string => ` ${foldText(cell).replace(/[\s,]+/g, ' ')} `;
  const filled = rows.filter((cells) => cells[name] && cells[other]);
  const whole = filled.filter((cells) => spaced(cells[name]).includes(spaced(cells[other])));
  if (whole.length > 0 && whole.length >= filled.length / 2) return 'fullName';
  if (last >= 0) return 'firstName';
  // In English, "Robert Hale" may stand beside the first name "Bob".
  const isLocalised = /^(?:vorname|prenom)/.test(columns[first]?.key ?? '');
  const isOneWord = filled.length > 0 && filled.every((cells) => !cells[name]?.includes(' '));
  return isLocalised || isOneWord ? 'lastName' : 'fullName';
}

/** The columns that nothing was detected in. A row below those that were looked at can still opt out there. */
export function spareColumns(header: string[], detected: ColumnFields): number[] {
  return header.flatMap((name, at) => (detected[at] || SOMEONE_ELSES.test(headerKey(name)) ? [] : at));
}

function holdsOptOuts({ key, values }: Column): boolean {
  return !SOMEONE_ELSES.test(key) && values.some(isOptOutPhrase);
}

/** In a list with no header, a column of names is known by the emails and profile links that echo it. */
function withUnlabelled(fields: ColumnFields, columns: Column[], rows: string[][]): ColumnFields {
  const contactsIn = (cells: string[]): string[] => cells.filter((_, at) => fields[at]);
  const names = columns.findIndex(({ key }, at) => {
    const echoed = rows.filter((cells) => isEchoedName(cells[at] ?? '', contactsIn(cells)));
    return key.startsWith(UNLABELLED) && echoed.length > rows.length / 2;
  });
  return columns.map((column, at) => {
    if (at === names) return 'fullName';
    const holdsPhones = column.key.startsWith(UNLABELLED) && clearlyHolds(column, isWrittenAsPhone);
    return fields[at] ?? (holdsPhones ? 'otherPhone' : null);
  });
}

function isEchoedName(text: string, contacts: string[]): boolean {
  const words = foldText(text).split(/[\s,]+/);
  const handles = contacts.map((contact) => parseLinkedInProfile(contact)?.key ?? contact.replace(/@.*/, ''));
  const isEchoed = (word: string): boolean => word.length > 2 && foldText(handles.join(' ')).includes(word);
  return words.length > 1 && words.length <= MAX_NAME_WORDS && !/[\d@/]/.test(text) && words.some(isEchoed);
}

/** The same header means different things in different exports; the other headers and the values tell which. */
function inContext(
  match: KnownHeader | undefined,
  { key, values }: Column,
  keys: Set<string>,
): KnownHeader | undefined {
  const hasAny = (...others: string[]): boolean => others.some((other) => keys.has(other));
  const as = (field: ImportField): KnownHeader => ({ field, rank: Infinity });
  const isIndeed = hasAny('relevantexperience') || (hasAny('candidatelocation') && hasAny('joblocation'));
  const listsApplicants =
    isIndeed ||
    hasAny('generallocation', 'currcompanydesignation') ||
    (hasAny('joburl', 'jobid') && !hasAny('vmid'));

  if (key === 'jobtitle' && listsApplicants) return undefined;
  if (match?.field === 'status' && /^(?:dnc|optout)/.test(key) && values.some(isYesOrNo))
    return as('doNotContact');
  if (key === 'date' && isIndeed) return as('activeAt');
  if (TITLES.includes(key) && values.every((value) => HONORIFIC.test(value)))
    return values.length > 0 ? undefined : as('title');
  // A state, or the state of an application.
  if (key === 'estado' && (values.some(isOptOutPhrase) || !hasAny('ciudad', 'cidade', 'municipio')))
    return as('status');
  if (match?.field === 'experience') {
    // As often a list of jobs.
    const filled = values.filter((value) => !NO_VALUE.test(value));
    const durations = filled.filter((value) => readExperience(value) !== undefined);
    return durations.length >= filled.length / 2 ? match : undefined;
  }
  // In Apollo's export, the website and the social links are the employer's.
  if (match?.field === 'website' && hasAny('personlinkedinurl')) return undefined;
  if (
    ['url', 'profileurl', 'profilelink'].includes(key) &&
    values.length > 0 &&
    !values.some(isProfileLink)
  ) {
    return as('website');
  }
  if (['contact', 'candidate', 'applicant', 'kandidat', 'candidat', 'candidato'].includes(key)) {
    // As often an id, an email or a phone as a name.
    return values.some((value) => /[\d@]/.test(value)) ? undefined : match;
  }
  return match;
}

function isBest({ field, rank }: KnownHeader, index: number, matches: (KnownHeader | undefined)[]): boolean {
  return (
    REPEATABLE.includes(field) ||
    !matches.some(
      (other, at) => other?.field === field && (other.rank < rank || (other.rank === rank && at < index)),
    )
  );
}

function clearlyHolds({ key, values }: Column, holds: (text: string) => boolean): boolean {
  // One value on every row is whoever made the export, not the people in it.
  const isConstant = values.length > 2 && new Set(values).size === 1;
  return (
    !SOMEONE_ELSES.test(key) &&
    !isConstant &&
    values.length > 0 &&
    values.filter(holds).length >= values.length * CLEAR_SHARE
  );
}
