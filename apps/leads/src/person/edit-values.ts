import { PHONE_KINDS, type Person, type PersonEdit, type PhoneKind } from '@sourcedesk/contracts';

const TEXT_FIELDS = ['name', 'title', 'company', 'location', 'linkedinUrl', 'summary'] as const;

/** A list is edited as text, with commas between its values. */
export type EditValues = Record<(typeof TEXT_FIELDS)[number] | 'skills' | 'emails' | PhoneKind, string>;

const split = (text: string): string[] =>
  text
    .split(/[,;\n]/)
    .map((value) => value.trim())
    .filter(Boolean);
const without = (values: string[], others: string[]): string[] =>
  values.filter((value) => !others.includes(value));

export function toEditValues(person: Person): EditValues {
  const numbersOf = (kind: PhoneKind): string =>
    person.phones.flatMap((phone) => (phone.kind === kind ? phone.number : [])).join(', ');
  return {
    ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, person[field] ?? ''])),
    ...Object.fromEntries(PHONE_KINDS.map((kind) => [kind, numbersOf(kind)])),
    skills: person.skills.join(', '),
    emails: person.emails.map(({ address }) => address).join(', '),
  } as EditValues;
}

/** Only what changed, so that untouched details keep their source and a colleague's edit is not undone. */
export function toEdit(before: EditValues, after: EditValues): PersonEdit {
  const phonesIn = (values: EditValues): string[] => PHONE_KINDS.flatMap((kind) => split(values[kind]));
  const lists = {
    addEmails: without(split(after.emails), split(before.emails)),
    removeEmails: without(split(before.emails), split(after.emails)),
    addPhones: PHONE_KINDS.flatMap((kind) =>
      without(split(after[kind]), split(before[kind])).map((number) => ({ number, kind })),
    ),
    removePhones: without(phonesIn(before), phonesIn(after)),
  };
  return {
    ...Object.fromEntries(
      TEXT_FIELDS.filter((field) => after[field] !== before[field]).map((field) => [field, after[field]]),
    ),
    ...Object.fromEntries(Object.entries(lists).filter(([, values]) => values.length > 0)),
    ...(after.skills !== before.skills && { skills: split(after.skills) }),
  };
}
