// Release 0.1.0 hashed each address as it was written, and names only as they were written. Those hashes cannot be
// made again, so a row asks for the other spellings and nicknames that might have been stored.
import type { NewSighting } from '../merging/new-sighting';
import { fullNameKey, isNameless, namesOf, type Identity } from '../merging/identity';
import { wordsOfName } from '../names/compare-names';
import { formsOf, namesStartingWith } from '../names/nicknames';
import { contactKey, mailboxKey, phoneKey } from '../records/contact-keys';
import { isProfile, type Finding } from './block-return';
import type { Question } from './erased-hashes';
import type { ContactValue } from './mentions';
import { isInitial, type NameForm } from './name-mentions';
import { valuesOf } from './own-values';

/** Each place doubles the number of spellings. */
const MOST_DOTS = 2;

/** As it is written, without its +tag, and for Gmail with dots around the words of the name or before digits. */
export function spellingsOf(address: string, row: Identity): string[] {
  const key = mailboxKey(address);
  const untagged = address.replace(/(?<=.)\+[^@]*/, '');
  if (!key.endsWith('@gmail.com')) return [...new Set([address, key])];
  const local = key.slice(0, key.indexOf('@'));
  const words = namesOf(row)
    .map(wordsOfName)
    .flatMap(({ first, surnames }) => [...surnames, ...formsOf(first)]);
  const edges = words.flatMap((word) =>
    local.includes(word) ? [local.indexOf(word), local.indexOf(word) + word.length] : [],
  );
  const places = [...new Set([...edges, local.search(/\d/)])].filter((at) => at > 0 && at < local.length);
  let spellings = [key];
  for (const at of places.slice(0, MOST_DOTS).sort((a, b) => b - a))
    spellings = spellings.flatMap((each) => [each, `${each.slice(0, at)}.${each.slice(at)}`]);
  return [...new Set([address, untagged, untagged.replace('@googlemail.', '@gmail.'), ...spellings])];
}

/** An own email or phone left a mark. One that others had too is known only with a name, so `inPool` asks for those. */
export function askAboutValuesAsFirstHashed(
  { identity }: NewSighting,
  inPool: Set<string>,
): Question<Question<Finding>[]> {
  const lines = valuesOf(identity).flatMap((value) =>
    writtenAs(value, identity).map((written) => ({ value, written, mark: markOf(value, written) })),
  );
  return {
    keys: lines.map(({ mark }) => mark),
    answer: (has) =>
      lines.flatMap(({ value, written, mark }) => {
        const isOwn = has(mark);
        if (isProfile(value))
          return isOwn ? { keys: [], answer: () => ({ ...value, isOwn, fitsName: true }) } : [];
        if (isOwn) return askAboutOwn(identity, value, written);
        const isInPool = inPool.has(contactKey(value.kind, value.value));
        return isInPool || written === value.value ? askAboutShared(identity, value, written, isInPool) : [];
      }),
  };
}

/** All of these were hashed if an own email or phone, as it is written here, went with this name. */
export function namedKeysAsFirstHashed(
  { kind, value }: ContactValue,
  { given, middle, surname }: NameForm,
): string[] {
  const names =
    kind === 'email'
      ? [`${surname.join('')} ${given.charAt(0)}`, given]
      : [[given, ...middle, ...surname].join('')];
  return names.map((name) => `${kind} ${value} ${name}`);
}

/** The keys for `inPool`. Other rows have no second name to ask for, and an import should not pay for them. */
export function keysWorthProbing({ identity }: NewSighting): string[] {
  const hasOtherNames = namesOf(identity)
    .map(wordsOfName)
    .some(({ first, surnames }) => surnames.length > 1 || formsOf(first).length > 1);
  return hasOtherNames ? [...identity.mailboxes, ...identity.phoneKeys] : [];
}

export function writtenAs({ kind, value }: ContactValue, row: Identity): string[] {
  if (kind === 'email') return spellingsOf(value, row);
  // A number that named no country was taken for a North American one.
  return kind === 'phone' ? [...new Set([value, phoneKey(value).replace('+', '+1')])] : [value];
}

function markOf({ kind }: ContactValue, written: string): string {
  if (kind === 'email') return `mailbox ${written} with no name`;
  return kind === 'phone' ? `phone ${written} and nothing else` : `profile ${written}`;
}

function askAboutOwn(row: Identity, value: ContactValue, written: string): Question<Finding> {
  const names = value.kind === 'email' ? ownEmailNames(row) : fullNames(row, true);
  const keys = [
    `mailbox ${written} with any name`,
    ...names.map((name) => `${value.kind} ${written} ${name}`),
  ];
  return { keys, answer: (has) => ({ ...value, isOwn: true, fitsName: isNameless(row) || keys.some(has) }) };
}

function askAboutShared(
  row: Identity,
  value: ContactValue,
  written: string,
  isInPool: boolean,
): Question<Finding> {
  const exact = value.kind === 'email' ? row.shortNames : row.fullNames;
  const others = !isInPool ? [] : value.kind === 'email' ? shortNames(row) : fullNames(row, false);
  const keys = [...exact, ...others].map((name) => `${value.kind} ${written} ${name}`);
  return { keys, answer: (has) => ({ ...value, isOwn: false, fitsName: keys.some(has) }) };
}

/** An own email was also hashed with the given name alone, which is what tells Jane Okafor from John. */
function ownEmailNames(row: Identity): string[] {
  return namesOf(row).flatMap((name) => {
    const { first, middle, surnames } = wordsOfName(name);
    if (isInitial(first)) return shortNames(row);
    const swapped = surnames.flatMap(formsOf).map((given) => `${first} ${given.charAt(0)}`);
    const given = [...formsOf(first), first + middle.join(''), fullNameKey(name)];
    // A person who was known by an initial has that for a given name.
    return [...given, first.charAt(0), ...swapped];
  });
}

/** The surname and initial, for each nickname. */
export function shortNames(row: Identity): string[] {
  const names = namesOf(row)
    .map(wordsOfName)
    .flatMap(({ first, middle, surnames }) =>
      [...surnames, ...middle].flatMap((surname) =>
        formsOf(first).map((form) => `${surname} ${form.charAt(0)}`),
      ),
    );
  return [...new Set([...row.shortNames, ...names])];
}

function fullNames(row: Identity, isOwn: boolean): string[] {
  const names = namesOf(row)
    .map(wordsOfName)
    .flatMap(({ first, middle, surnames }) => {
      const givens = isInitial(first) ? (isOwn ? namesStartingWith(first) : []) : formsOf(first);
      return [...surnames, ...middle, surnames.join('')].flatMap((surname) => [
        ...givens.flatMap((given) => [given + surname, given + middle.join('') + surname]),
        ...formsOf(surname).map((given) => given + first),
      ]);
    });
  return [...row.fullNames, ...names];
}
