import { foldText } from '@sourcedesk/contracts';
import type { Db } from '../../../platform/database/schema';
import type { SecretKey } from '../../../platform/environment/secret-key';
import { identityIn } from '../merging/identity';
import type { NewSighting } from '../merging/new-sighting';
import { contactStates } from '../opt-outs/contact-states';
import { contactKey } from '../records/contact-keys';
import { contactsIn, keysOfWritten, type WrittenContact } from '../records/contacts-in-text';
import type { Details } from '../records/person-record';
import { ErasedHashes, layoutsIn, type Layout } from './erased-hashes';
import { asNewSighting, screenNewSightings } from './erased-keys';
import { namedKeysAsFirstHashed, writtenAs } from './first-layout';
import { Mentions, type ContactValue } from './mentions';
import type { NameForm } from './name-mentions';
import { namesNear } from './names-near';

export interface ScreenedText {
  text: string;
  /** The name of whom it is about, which is never taken for an erased person's. */
  subject?: string;
}

/** A value, and the place in the text that it was read from. */
type WrittenValue = ContactValue & { written: string };

/** For each text that has any, erased people's contacts and the names beside them. A name alone has no hash. */
export async function findByHash(
  db: Db,
  secretKey: SecretKey,
  texts: ScreenedText[],
  isSample: boolean,
): Promise<(Mentions | undefined)[]> {
  const layouts = texts.some(({ text }) => text) ? await layoutsIn(db) : [];
  if (layouts.length === 0) return [];

  const hashes = new ErasedHashes(secretKey, isSample);
  const written = texts.map(({ text }) => contactsIn(text).flatMap(valuesIn));
  const { newSightings: probes } = await screenNewSightings(db, secretKey, written.map(asNamelessRow), {
    kind: isSample ? 'sample' : 'resume',
  });
  const known = await hashes.ask(
    db,
    'current',
    written.map((values) => ({
      keys: values.map(lineOf),
      answer: (has) => values.filter((value) => has(lineOf(value))),
    })),
  );

  const screened: (Mentions | undefined)[] = [];
  for (const [at, text] of texts.entries()) {
    const own = probes[at]?.erasedValues ?? [];
    const suspects = {
      current: known[at] ?? [],
      first: (written[at] ?? [])
        .filter((each) => own.some((erased) => keyOf(erased) === keyOf(each)))
        .flatMap((each) => writtenAs(each, identityIn({})).map((value) => ({ ...each, value }))),
    };
    const found = [];
    for (const layout of layouts)
      found.push(...(await findNamed(db, hashes, layout, text, suspects[layout])));
    const inPool = await contactStates(
      db,
      found.map(({ value }) => keyOf(value)),
    );
    const names = found.map(({ name }) => name);
    const values = [...found.map(({ value }) => value).filter((value) => !inPool.has(keyOf(value))), ...own];
    const isFound = names.length + values.length > 0;
    screened.push(isFound ? new Mentions({ names, values }) : undefined);
  }
  return screened;
}

function valuesIn(contact: WrittenContact): WrittenValue[] {
  const { kind, written } = contact;
  if (kind === 'profile') return keysOfWritten(contact).map((value) => ({ kind: 'slug', value, written }));
  // Release 0.1.0 hashed an address as it was written.
  if (kind === 'email')
    return [written.toLowerCase(), ...keysOfWritten(contact)].map((value) => ({ kind, value, written }));
  // A year or another number may follow it.
  return Array.from(written.matchAll(/\d+/g), ({ 0: digits, index }) => ({
    kind,
    value: written.slice(0, index + digits.length).replace(/[^\d+]/g, ''),
    written,
  })).filter(({ value }) => value.length >= 8);
}

const keyOf = ({ kind, value }: ContactValue): string => contactKey(kind, value);
const lineOf = (value: ContactValue): string => `value ${keyOf(value)}`;

/** Screening this tells which of the values were an erased person's own, by the rules for any row. */
function asNamelessRow(values: ContactValue[]): NewSighting {
  const of = (wanted: string): string[] =>
    values.flatMap(({ kind, value }) => (kind === wanted ? value : []));
  const details: Details = {
    emails: of('email'),
    phones: of('phone').map((number) => ({ number, kind: 'cell' })),
    profiles: of('slug').map((key) => ({ kind: 'slug', key, url: '' })),
  };
  return asNewSighting(details);
}

const NAMED_KEYS: Record<Layout, (value: ContactValue, name: NameForm) => string[]> = {
  first: namedKeysAsFirstHashed,
  current: (value, { given, surname }) => [`${lineOf(value)} name ${given} ${surname.join('')}`],
};

/** The names that were hashed with a value beside them. */
async function findNamed(
  db: Db,
  hashes: ErasedHashes,
  layout: Layout,
  { text, subject }: ScreenedText,
  known: WrittenValue[],
): Promise<{ name: NameForm; value: ContactValue }[]> {
  const ownName = foldText(subject ?? '').split(/[\s.-]+/);
  const questions = known.flatMap((value) =>
    namesNear(text, value.written)
      .filter(({ given, surname }) => ![given, ...surname].every((word) => ownName.includes(word)))
      .map((name) => {
        const keys = NAMED_KEYS[layout](value, name);
        return {
          keys,
          answer: (has: (key: string) => boolean) => (keys.every(has) ? [{ name, value }] : []),
        };
      }),
  );
  return (await hashes.ask(db, layout, questions)).flat();
}
