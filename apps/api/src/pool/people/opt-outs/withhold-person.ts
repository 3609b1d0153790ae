import type { Person, PersonDetails } from '@sourcedesk/contracts';
import { withoutContacts } from './withhold-text';

const cleaned = (text: string | null): string | null => text && withoutContacts(text);

/** Someone flagged, without anything that could be used to reach them. */
export function withholdPerson(person: Person): Person {
  if (!person.doNotContact) return person;
  return {
    ...person,
    emails: [],
    phones: [],
    linkedinUrl: null,
    links: {},
    resumeFileId: null,
    title: cleaned(person.title),
    company: cleaned(person.company),
    location: cleaned(person.location),
    summary: cleaned(person.summary),
    rate: person.rate && { ...person.rate, text: withoutContacts(person.rate.text) },
    availability: person.availability && {
      ...person.availability,
      text: withoutContacts(person.availability.text),
    },
    workAuthorisation: cleaned(person.workAuthorisation),
    latestNote: cleaned(person.latestNote),
    skills: person.skills.map((skill) => withoutContacts(skill)),
  };
}

const CONTACT_FIELDS = ['email', 'phone', 'linkedinUrl', 'link'];

/** The same for what only their own page shows. */
export function withholdHistory(details: PersonDetails): PersonDetails {
  if (!details.doNotContact) return details;
  return {
    ...details,
    otherValues: details.otherValues
      .filter(({ field }) => !CONTACT_FIELDS.includes(field))
      .map((other) => ({ ...other, value: withoutContacts(other.value) })),
    resumes: details.resumes.map((resume) => ({
      ...resume,
      name: withoutContacts(resume.name),
      keptOriginal: resume.keptOriginal && withoutContacts(resume.keptOriginal),
      path: null,
    })),
    notes: details.notes.map((note) => ({ ...note, text: withoutContacts(note.text) })),
    merges: details.merges.map((merge) => ({ ...merge, name: withoutContacts(merge.name) })),
  };
}
