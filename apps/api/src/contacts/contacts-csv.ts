import { CONTACT_LABELS, type Contact } from '@sourcedesk/contracts';
import { BOM, csvLines, type Cell } from '../spreadsheets/write-csv';

// A resume's link is signed for an hour, so it has no place in a file that is kept and passed on.
const { resumePath, ...COLUMNS } = CONTACT_LABELS;
const FIELDS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

export function contactsCsv(contacts: Contact[]): string {
  return BOM + csvLines([[...Object.values(COLUMNS), 'Fictional', 'Do Not Contact'], ...contacts.map(toRow)]);
}

function toRow(contact: Contact): Cell[] {
  const exported = contact.doNotContact ? { ...contact, emails: [], phoneNumbers: [] } : contact;
  const cells = FIELDS.map((field) => exported[field]).map((value) =>
    Array.isArray(value) ? value.join('; ') : value,
  );
  return [...cells, contact.isSample ? 'Yes' : '', contact.doNotContact ? 'Yes' : ''];
}
