// What a person is recognised by in a bad scan: surname, then given name, then one contact of their own.
// Marks are only compared for equality, so that an erasure can keep them as keyed hashes.
import type { ContactValue } from '../erasing/mentions';
import { namesOf, type Identity } from '../merging/identity';
import { wordsOfName, type NameWords } from '../names/compare-names';
import { mailboxKey, phoneKey } from '../records/contact-keys';
import { domainShapes, looseShape, nameShape, remnantsOf } from './shapes';

export const FIRST_MARK = 'like';

export const familyNamesOf = ({ surnames }: NameWords): string[] => [
  ...new Set([...surnames, surnames.join('')].filter(Boolean)),
];

/** OCR can run the next line into the name, which makes a middle name of the surname. */
export const scannedFamilyNamesOf = (name: NameWords): string[] => [
  ...familyNamesOf(name),
  ...name.middle.slice(0, 1).filter((word) => word.length > 1 && name.middle.length > 2),
];

/** Each mark comes with all its beginnings, so that a search gives up at the first part that fits nobody. */
export function marksOf(person: Identity, ownValues: ContactValue[]): string[] {
  const contacts = ownValues.flatMap(contactMarks);
  const names = namesOf(person).map(wordsOfName);
  const middles = names.flatMap(({ middle: [word] }) =>
    word ? [`middle ${looseShape(word)}`, `initial ${nameShape(word.charAt(0))}`] : [],
  );
  const rest = [...contacts, ...(middles.length > 0 ? middles : ['middle'])];
  const marks = names.flatMap((name) =>
    familyNamesOf(name).flatMap((surname) => {
      const family = `${FIRST_MARK} ${nameShape(surname)}`;
      const full = `${family} ${nameShape(name.first)}/${name.generation ?? ''}`;
      return [family, full, ...rest.map((mark) => `${full} ${mark}`)];
    }),
  );
  return [...new Set(marks)];
}

function contactMarks({ kind, value }: ContactValue): string[] {
  if (kind === 'phone') return [phoneKey(value)];
  if (kind === 'member') return [];
  const [handle = '', domain = ''] = kind === 'email' ? mailboxKey(value).split('@') : [value];
  const site = `@${domainShapes(domain).join('')}`;
  return [site, `${site} =${nameShape(handle)}`, ...remnantsOf(handle).map((each) => `${site} ~${each}`)];
}
