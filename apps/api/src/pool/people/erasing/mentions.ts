import { foldText } from '@sourcedesk/contracts';
import { mailboxKey } from '../records/contact-keys';
import { contactsIn, keysOfWritten } from '../records/contacts-in-text';
import type { ContactKind } from '../tables';
import {
  escapeRegExp,
  mailboxSieve,
  phonePattern,
  phoneSieve,
  profilePattern,
  wordSieve,
} from './mention-patterns';
import { nameFinder, type NameForm, type Span } from './name-mentions';
import { toPlainText } from './plain-text';

export const ERASED_TEXT = '[erased]';

/** SQL that is true of a text, JSON or whole row that has been redacted. */
export const isRedacted = (value: string): string => `strpos(${value}::text, '${ERASED_TEXT}') > 0`;

export interface ContactValue {
  kind: ContactKind;
  value: string;
}

/** What a person can be known by in a text. */
export interface Identifiers {
  values: ContactValue[];
  names?: NameForm[];
  /** Names that someone else has too. They count only beside one of the values. */
  sharedNames?: NameForm[];
  /** Other people's names that contain theirs, as Mary Ann Lee does Ann Lee. */
  longerNames?: NameForm[];
  /** Employers and schools that contain their name, in plain text. */
  organisations?: string[];
  fileNames?: string[];
}

/** The one matcher that Erase uses, for every text and table. */
export class Mentions {
  /** A PostgreSQL regular expression, matched without case, that narrows down the texts worth reading. */
  readonly sieve: string | null;
  private readonly mailboxes: Set<string>;
  private readonly otherValues: RegExp[];
  private readonly organisations: RegExp[];
  private readonly names: NameForm[];
  private readonly findNames;
  private readonly findSharedNames;
  private readonly findLongerNames;

  constructor({
    values,
    names = [],
    sharedNames = [],
    longerNames = [],
    organisations = [],
    fileNames = [],
  }: Identifiers) {
    const valuesOf = (...kinds: ContactKind[]): string[] =>
      values.flatMap(({ kind, value }) => (kinds.includes(kind) ? foldText(value) : []));
    const [phones, profiles, files] = [
      valuesOf('phone'),
      valuesOf('slug', 'member'),
      fileNames.map(foldText),
    ];
    this.mailboxes = new Set(valuesOf('email').map(mailboxKey));
    this.otherValues = [
      ...phones.flatMap((number) => phonePattern(number) ?? []),
      ...profiles.map(profilePattern),
      ...files.map((name) => `(?<![\\p{L}\\d])${escapeRegExp(name)}`),
    ].map((source) => new RegExp(source, 'giu'));
    this.organisations = organisations.map((name) => new RegExp(escapeRegExp(name), 'giu'));
    this.names = names;
    this.findNames = nameFinder(names);
    this.findSharedNames = nameFinder(sharedNames);
    this.findLongerNames = nameFinder(longerNames);

    const words = [...names.flatMap(({ surname }) => surname.at(-1) ?? []), ...profiles, ...files];
    const sieves = [
      ...words.map((word) => wordSieve(word.slice(0, 16))),
      ...phones.map(phoneSieve),
      ...[...this.mailboxes].map(mailboxSieve),
    ];
    this.sieve = [...new Set(sieves)].join('|') || null;
  }

  hasValueIn(text: string): boolean {
    return this.valueSpans(toPlainText(text).text).length > 0;
  }

  /** Replaces each mention and keeps the rest, letter for letter. */
  redact(original: string, isAboutThem = false): string {
    const { text, sourceOf } = toPlainText(original);
    const values = this.valueSpans(text);
    const names = [
      ...this.findNames(text),
      ...(isAboutThem || values.length > 0 ? this.findSharedNames(text) : []),
    ];
    const spans = [...values, ...(names.length > 0 ? this.withoutOthers(text, names) : [])];

    let [redacted, done] = ['', 0];
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
      if (sourceOf(start) >= done) redacted += original.slice(done, sourceOf(start)) + ERASED_TEXT;
      done = Math.max(done, sourceOf(end));
    }
    return redacted + original.slice(done);
  }

  /** Each text by itself, so that no match spans two, except for a name that is split over two fields. */
  redactJson<T>(document: T): T {
    const isAboutThem = textsIn(document).some((text) => this.hasValueIn(text));
    const redact = (node: unknown): unknown => {
      if (typeof node === 'string') return this.redact(node, isAboutThem);
      if (typeof node === 'number') return this.hasValueIn(String(node)) ? ERASED_TEXT : node;
      if (typeof node !== 'object' || node === null) return node;
      const halves = this.nameHalvesIn(Object.values(node));
      const part = (child: unknown): unknown => (halves.includes(child) ? ERASED_TEXT : redact(child));
      if (Array.isArray(node)) return node.map(part);
      return Object.fromEntries(Object.entries(node).map(([key, child]) => [this.redact(key), part(child)]));
    };
    return redact(document) as T;
  }

  private nameHalvesIn(fields: unknown[]): unknown[] {
    const texts = fields.filter((field) => typeof field === 'string');
    const lettersIn = texts.map((text) => foldText(text).replace(/[\s'’-]/g, ''));
    return this.names.flatMap(({ given, surname }) => {
      const halves = [given, surname.join('')].map((half) => texts[lettersIn.indexOf(half)]);
      return halves.includes(undefined) ? [] : halves;
    });
  }

  private valueSpans(text: string): Span[] {
    // An address can be the start of a file's name.
    const emails = /@/.test(text)
      ? contactSpans(text.replace(/\.(?=(?:pdf|docx?|txt|csv|xlsx|zip)\b)/gi, ' '))
      : [];
    return [
      ...emails.filter(({ keys }) => keys.some((key) => this.mailboxes.has(key))).map(({ span }) => span),
      ...spansOf(this.otherValues, text),
    ];
  }

  /** A namesake's address or link spells the name too. */
  private withoutOthers(text: string, names: Span[]): Span[] {
    const contacts = contactSpans(text).flatMap(({ span, keys }) => (keys.length > 0 ? [span] : []));
    const others = [...contacts, ...this.findLongerNames(text), ...spansOf(this.organisations, text)];
    // "Tina Young, will.young@…" does not say "Young, Will".
    const runsIntoContact = ([start, end]: Span): boolean =>
      contacts.some(([from]) => from < end && /,\s*$/.test(text.slice(start, from)));
    return names
      .filter(([start, end]) => !others.some(([from, to]) => from <= start && end <= to))
      .filter((name) => !runsIntoContact(name));
  }
}

function spansOf(patterns: RegExp[], text: string): Span[] {
  return patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ 0: written, index }): Span => [index, index + written.length]),
  );
}

function contactSpans(text: string): { span: Span; keys: string[] }[] {
  let end = 0;
  return contactsIn(text).map(({ kind, written: quoted }) => {
    const written = quoted.replace(/^['.]+/, '');
    const start = text.indexOf(written, end);
    end = start + written.length;
    return { span: [start, end], keys: keysOfWritten({ kind, written }) };
  });
}

export function textsIn(node: unknown): string[] {
  if (typeof node === 'string') return [node];
  return typeof node === 'object' && node !== null ? Object.values(node).flatMap(textsIn) : [];
}
