import { writtenPhone, type Person, type PersonEdit } from '@sourcedesk/contracts';

export interface ScanValues {
  name: string;
  emails: string[];
  phones: string[];
  linkedinUrl: string;
}

const scanned = <Contact extends { isByOcr?: boolean }>(contacts: Contact[]): Contact[] =>
  contacts.filter(({ isByOcr }) => isByOcr);

/** A kind of contact that OCR lost altogether gets an empty field. */
export function toScanValues({ name, emails, phones, linkedinUrl }: Person): ScanValues {
  return {
    name,
    emails: emails.length === 0 ? [''] : scanned(emails).map(({ address }) => address),
    phones: phones.length === 0 ? [''] : scanned(phones).map(writtenPhone),
    linkedinUrl: linkedinUrl ?? '',
  };
}

/** Unchanged values are sent too, since being entered by hand is what confirms them. */
export function toConfirmation(person: Person, values: ScanValues): PersonEdit {
  const read = toScanValues(person);
  const emails = values.emails.map((email) => email.trim().toLowerCase());
  const phones = values.phones.map((phone) => phone.trim());
  const kindAt = (at: number): Person['phones'][number]['kind'] =>
    scanned(person.phones)[at]?.kind ?? 'other';
  const linkedinUrl = values.linkedinUrl.trim();
  return {
    name: values.name,
    addEmails: emails.filter(Boolean),
    removeEmails: read.emails.filter((email) => email && !emails.includes(email)),
    addPhones: phones.flatMap((number, at) => (number ? { number, kind: kindAt(at) } : [])),
    removePhones: read.phones.filter((phone) => phone && !phones.includes(phone)),
    // A withheld link is not shown, and an empty field must not clear it.
    ...((linkedinUrl || read.linkedinUrl) && { linkedinUrl }),
  };
}
