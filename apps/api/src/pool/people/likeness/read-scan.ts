// The marks that a scan's person could have, given what OCR made of the page.
import { foldText } from '@sourcedesk/contracts';
import { wordsOfName, type NameWords } from '../names/compare-names';
import { formsOf } from '../names/nicknames';
import { mailboxKey, phoneKey } from '../records/contact-keys';
import { misreadingsOfName } from '../records/misreadings';
import type { Details, Phone } from '../records/person-record';
import { familyNamesOf, scannedFamilyNamesOf } from './marks';
import {
  domainShapes,
  LONG_SITE,
  looseShape,
  nameShape,
  numbersLike,
  oneEditFrom,
  remnantsOf,
} from './shapes';

/** For each part of a mark in turn, what it could be. */
export type Path = string[][];

export interface ScanReading {
  name: Path;
  /** Those of another middle name are relatives. */
  middle: Path | undefined;
  /** Worked out only once the name fits someone. */
  contacts: () => Path[];
}

/** An email, or with no domain a profile. */
interface Address {
  handle: string;
  domain: string;
}

/** From these lengths, a word may have any one letter wrong. Rajesh and Ramesh are brothers. */
const LONG = { surname: 5, given: 7 };
const MOST_CONTACTS = 5;
/** Real, and one letter from another. */
const PROVIDER = /^(?:[gye]mail|i?cloud)$/;
/** The @ and the dots are often lost, and then the parser sees no address. */
const BROKEN_DOMAIN = /(?:@ ?|[&é©®])([a-z\d-]{2,40}(?:(?:[.,] ?| )[a-z\d-]{2,20}){1,3})/gi;

/** Nothing for a typed source, or a scan without a full name. */
export function readScan(details: Details, text: string): ScanReading | undefined {
  const { ocrFields, emails = [], phones = [], profiles = [] } = details;
  const name = details.name && wordsOfName(details.name);
  if (!ocrFields || !name?.surnames.length) return undefined;

  const slugs = profiles.flatMap(({ kind, key }) => (kind === 'slug' ? { handle: key, domain: '' } : []));
  const hasTypedEmail = emails.length > 0 && !ocrFields.includes('emails');
  const addresses = [
    ...(hasTypedEmail ? [] : [...emails.slice(0, MOST_CONTACTS).map(toAddress), ...brokenAddressesIn(text)]),
    ...(ocrFields.includes('linkedinUrls') ? slugs.slice(0, MOST_CONTACTS) : []),
  ];
  const numbers = ocrFields.includes('phones') ? phones.slice(0, MOST_CONTACTS) : [];
  if (addresses.length + numbers.length === 0) return undefined;

  const spelt = [...emails, ...profiles.map(({ key }) => key)].join(' ');
  return {
    name: namePath(name, spelt),
    middle: middlePath(name),
    contacts: () => [
      ...addresses.map((address) => [sitesLike(address.domain), handlesLike(address.handle, name)]),
      ...numbers.map((phone) => [phonesLike(phone)]),
    ],
  };
}

function toAddress(email: string): Address {
  const [handle = '', domain = ''] = mailboxKey(email).split('@');
  return { handle, domain };
}

/** A speck becomes a space, so it is unknown how many words on either side belong to the address. */
function brokenAddressesIn(text: string): Address[] {
  const found = [...text.matchAll(BROKEN_DOMAIN)];
  // Prose has the other signs too.
  found.sort((a, b) => Number(b[0].startsWith('@')) - Number(a[0].startsWith('@')));
  return found.slice(0, MOST_CONTACTS).flatMap(({ index, 1: after = '' }) => {
    const before = text.slice(Math.max(0, index - 64), index).split(/[\n|:•]/);
    const words = (before.at(-1) ?? '').trim().split(' ');
    const labels = after.toLowerCase().split(/[., ]+/);
    const handles = new Set([1, 2, 3].map((count) => words.slice(-count).join('')));
    const domains = new Set([2, 3, 4].map((count) => labels.slice(0, count).join('.')));
    return [...handles].flatMap((handle) => [...domains].map((domain) => toAddress(`${handle}@${domain}`)));
  });
}

/** OCR does not make the same slip twice: a word that an address spells too was read right. Hill is then not Hall. */
function namePath(name: NameWords, spelt: string): Path {
  const readingsOf = (word: string, long: number): string[] => {
    if (spelt.includes(word)) return [nameShape(word)];
    const alike = misreadingsOfName(word).flatMap((each) => [each, ...misreadingsOfName(each)]);
    const isLong = word.length >= long && word.length <= 30;
    return [...[word, ...alike].map(nameShape), ...(isLong ? oneEditFrom(nameShape(word)) : [])];
  };
  const { first, generation = '' } = name;
  // The last letter is what tells Francesca from Francesco.
  const ending = nameShape(first).slice(-1);
  const givens = [
    ...readingsOf(first, Infinity),
    ...readingsOf(first, LONG.given).filter((each) => each.endsWith(ending)),
    ...formsOf(first).map(nameShape),
  ];
  return [
    scannedFamilyNamesOf(name).flatMap((word) => readingsOf(word, LONG.surname)),
    givens.map((given) => `${given}/${generation}`),
  ];
}

function middlePath({ middle: [word] }: NameWords): Path | undefined {
  if (!word) return undefined;
  const initial = nameShape(word.charAt(0));
  if (word.length === 1) return [['middle', `initial ${initial}`]];
  const shapes = [
    looseShape(word),
    looseShape(word.charAt(0)),
    ...(word.length >= LONG.given ? oneEditFrom(looseShape(word)) : []),
  ];
  return [['middle', ...shapes.map((shape) => `middle ${shape}`)]];
}

function sitesLike(domain: string): string[] {
  const [label = '', ...others] = domain.split('.');
  const [site, rest] = domainShapes(domain);
  const sites = label.length >= LONG_SITE && !PROVIDER.test(label) ? oneEditFrom(site) : [];
  // One country's ending is a letter from another's.
  const endings = (others.at(-1)?.length ?? 0) > 2 ? oneEditFrom(rest) : [];
  return [site + rest, ...sites.map((each) => each + rest), ...endings.map((each) => site + each)].map(
    (each) => `@${each}`,
  );
}

/** Namesakes' handles are a letter or a digit apart. So one that spells the name soundly gets no slack but a speck. */
function handlesLike(handle: string, name: NameWords): string[] {
  if (!spellsName(handle, name)) return remnantsOf(handle).map((remnant) => `~${remnant}`);
  return [handle, handle.replace(/[il]$/, '')].map((each) => `=${nameShape(each)}`);
}

function spellsName(handle: string, name: NameWords): boolean {
  const letters = foldText(handle).replace(/\P{L}/gu, '');
  return [name.first, ...formsOf(name.first)].some((given) => {
    const initial = given.charAt(0);
    return familyNamesOf(name).some(
      (surname) =>
        (letters.includes(given) && letters.includes(surname)) ||
        new RegExp(`^(?:${initial}.?${surname}.*|${surname}${initial}.?|${given}.{0,2})$`, 'u').test(letters),
    );
  });
}

/** A bracket can be read as one more digit. */
function phonesLike({ number, local = number }: Phone): string[] {
  const digits = local.replace(/\D/g, '');
  const unbracketed = digits.length === 11 ? [digits.slice(1), digits.slice(0, 3) + digits.slice(4)] : [];
  const keys = new Set([number, ...unbracketed].map(phoneKey));
  return [...keys].flatMap((key) => numbersLike(key.slice(1)).map((each) => `+${each}`));
}
