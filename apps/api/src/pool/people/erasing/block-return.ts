// What is left of an erased person: keyed hashes of their values, and of each value with their name.
import { normaliseName } from '@sourcedesk/contracts';
import type { Trx } from '../../../platform/database/schema';
import type { SecretKey } from '../../../platform/environment/secret-key';
import { marksOf } from '../likeness/marks';
import type { NewSighting } from '../merging/new-sighting';
import {
  contactKeysOf,
  identityIn,
  isNameless,
  isScanned,
  namesOf,
  type Identity,
} from '../merging/identity';
import { phonesAt, strangersTo } from '../merging/shared-values';
import { contactKey } from '../records/contact-keys';
import { misreadingsOf, misreadingsOfName } from '../records/misreadings';
import { ErasedHashes, type Question } from './erased-hashes';
import type { ErasedPerson } from './erased-person';
import type { ContactValue } from './mentions';
import { looseTokens, strictTokens, tokensFor } from './name-tokens';
import { valuesOf, type HeldValue } from './own-values';

/** What one value of a row has to do with an erased person. */
export interface Finding extends ContactValue {
  /** It was theirs alone. */
  isOwn: boolean;
  /** The row could be about them. */
  fitsName: boolean;
}

/** Each costs about a thousand hashes. */
const MAX_GUESSED_EMAILS = 3;

export const isProfile = ({ kind }: ContactValue): boolean => kind === 'slug' || kind === 'member';

/** These tell the person whatever else a row says: a row seen before, or an exported id with its name. */
export function rowKeys({ fullNames }: Identity, sightingIds: string[], ids: number[]): string[] {
  return [
    ...sightingIds.map((id) => `sighting ${id}`),
    ...ids.flatMap((id) => [...fullNames].map((name) => `id ${id} ${name}`)),
  ];
}

export async function blockReturn(trx: Trx, secretKey: SecretKey, person: ErasedPerson): Promise<void> {
  const { record, identity, ids, values } = person;
  const ownValues = values.filter(({ use }) => use === 'own');
  await new ErasedHashes(secretKey, record.isSample).store(trx, [
    ...rowKeys(
      identity,
      record.sightings.flatMap(({ id, rereadId }) => (rereadId ? [id, rereadId] : id)),
      ids,
    ),
    ...values.flatMap((value) => keysOf(value, identity)),
    ...marksOf(identity, ownValues),
    ...ownValues.map(({ key }) => `value ${key} marked`),
  ]);
}

function keysOf(value: HeldValue, person: Identity): string[] {
  const { key, owners } = value;
  const others = owners.map(({ identity }) => identity);
  const under = (line: string, tokens: string[]): string[] => [
    line,
    ...tokens.map((token) => `${line} ${token}`),
  ];
  const loose = ['own', ...looseTokens(person)];
  const strict = [...strictTokens(person, others), ...(value.use === 'unclaimed' ? ['alone'] : [])];
  const isOwn =
    value.use === 'own' ||
    (isProfile(value) && others.length > 0 && strangersTo(person, others).length === 0);
  const keys = under(`value ${key}`, isOwn ? loose : strict);
  if (value.kind !== 'phone') return keys;

  // An extension is a line of its own, and a row with another one is about someone else.
  const extensions = extensionsOf(key, person);
  const isTaken = (extension: string): boolean =>
    others.some((other) => extensionsOf(key, other).includes(extension));
  return [
    ...keys,
    ...extensions.flatMap((extension) =>
      under(`value ${key} x${extension}`, isTaken(extension) ? strict : loose),
    ),
    ...(extensions.length === 0 ? under(`value ${key} x`, strict) : []),
  ];
}

const extensionsOf = (key: string, person: Identity): string[] =>
  phonesAt(key, person).flatMap(({ extension }) => extension ?? []);

/** First asks only whether each value is known, so that names are hashed for the few rows that need it. */
export function askAboutValues({ identity, details }: NewSighting): Question<Question<Finding>[]> {
  const lines = valuesOf(identity).flatMap((value) => {
    const key = contactKey(value.kind, value.value);
    const extensions = value.kind === 'phone' ? extensionsOf(key, identity) : [];
    const suffixes =
      extensions.length > 0 ? [' x', ...extensions.map((extension) => ` x${extension}`)] : [''];
    return suffixes.map((suffix) => ({ value, line: `value ${key}${suffix}` }));
  });
  const guesses = (details.ocrFields?.includes('emails') ? [...identity.emails] : [])
    .slice(0, MAX_GUESSED_EMAILS)
    .flatMap((value) =>
      [...misreadingsOf(value)].map((key) => ({
        value: { kind: 'email' as const, value },
        line: `value ${key}`,
      })),
    );
  return {
    keys: [...lines, ...guesses].map(({ line }) => line),
    answer: (has) => [
      ...lines.filter(({ line }) => has(line)).map(({ value, line }) => askAboutName(identity, value, line)),
      ...[...(isScanned(details) ? lines : []), ...guesses]
        .filter(({ line }) => has(line))
        .map(({ value, line }) => askAboutMisread(identity, value, line)),
    ],
  };
}

/**
 * For an erasure that left no marks. A scan's value may really be someone else's, so it counts only beside both of
 * the person's names, but for a slip.
 */
function askAboutMisread(row: Identity, value: ContactValue, line: string): Question<Finding> {
  const readings = namesOf(row)
    .flatMap(({ name }) => misreadingsOfName(name))
    .flatMap((fullName) => normaliseName({ fullName }) ?? [])
    .map((name) => identityIn({ name }));
  const names = [row, ...readings]
    .flatMap((each) => tokensFor(each, false))
    .map((token) => `${line} ${token}`);
  return {
    keys: [`${line} own`, `${line} marked`, ...names],
    answer: (has) => ({
      ...value,
      isOwn: false,
      fitsName: has(`${line} own`) && !has(`${line} marked`) && names.some(has),
    }),
  };
}

function askAboutName(row: Identity, value: ContactValue, line: string): Question<Finding> {
  const under = (tokens: string[]): string[] => tokens.map((token) => `${line} ${token}`);
  const isBare = isNameless(row) && contactKeysOf(row).length === 1;
  const [loose, strict] = [under(tokensFor(row, true)), under(isBare ? ['alone'] : tokensFor(row, false))];
  return {
    keys: [`${line} own`, ...loose, ...strict],
    answer(has) {
      const isOwn = has(`${line} own`);
      return { ...value, isOwn, fitsName: isOwn ? isNameless(row) || loose.some(has) : strict.some(has) };
    },
  };
}
