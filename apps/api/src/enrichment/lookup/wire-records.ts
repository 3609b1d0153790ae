import {
  doNotCallIn,
  incorrectLast,
  isIncorrect,
  PHONE_SLOTS,
  withoutIncorrect,
  writtenPhone,
  type CandidateRecord,
  type ContactRecord,
  type PhoneKind,
} from '@sourcedesk/contracts';
import { countryName, isGazetteerCountry } from '../../pool/places/countries';
import { findPlace } from '../../pool/places/find-place';
import { hasDetails, type FoundContact, type ContactPhone } from './found-contacts';

export const written = (phone?: ContactPhone): string => (phone ? writtenPhone(phone) : '');

/** Title, employer and place, to tell namesakes apart. */
export function describePerson({
  title,
  company,
  location,
}: Partial<Pick<FoundContact, 'title' | 'company' | 'location'>>): string {
  return [title, company, location].filter(Boolean).join(' · ');
}

/**
 * Cell, work and home. A number of no known kind takes a free place; a second mobile is never called a home phone.
 * One that is marked Incorrect gets only a place that no other number can take.
 */
export function inSlots(phones: ContactPhone[]): (ContactPhone | undefined)[] {
  const [usable, incorrect] = [pickerFrom(withoutIncorrect(phones)), pickerFrom(phones.filter(isIncorrect))];
  return PHONE_SLOTS.map(({ kind }) => usable(kind) ?? incorrect(kind));
}

function pickerFrom(phones: ContactPhone[]): (kind: PhoneKind) => ContactPhone | undefined {
  const untyped = phones.filter(({ kind }) => kind === 'other');
  return (wanted) => phones.find(({ kind }) => kind === wanted) ?? untyped.shift();
}

/** Someone marked Do not contact is listed among other results, so that nobody goes on looking for them. */
export function worthShowing(contacts: FoundContact[]): FoundContact[] {
  return contacts.some(hasDetails)
    ? contacts.filter((contact) => hasDetails(contact) || contact.doNotContact)
    : [];
}

export function toContactRecord(contact: FoundContact): ContactRecord {
  const { personId, doNotContact, isSample, phones, contradicts } = contact;
  const slots = inSlots(phones);
  const [cell, work, home] = slots;
  const [Email1 = '', Email2 = '', ...moreEmails] = contact.emails;
  return {
    Source: contact.source,
    FirstName: contact.firstName ?? '',
    LastName: contact.lastName ?? '',
    CellPhone: written(cell),
    WorkPhone: written(work),
    HomePhone: written(home),
    Email1,
    Email2,
    linkedInUrl: contact.linkedinUrl ?? '',
    phone1_verified: cell?.mark ?? '',
    phone2_verified: work?.mark ?? '',
    phone3_verified: home?.mark ?? '',
    personId,
    about: describePerson(contact),
    doNotContact,
    isSample,
    moreEmails,
    doNotCall: doNotCallIn(phones),
    contradicts,
    morePhones: incorrectLast(phones)
      .filter((phone) => !slots.includes(phone))
      .map((phone) => ({ number: written(phone), kind: phone.kind, mark: phone.mark })),
  };
}

export function toCandidateRecord(contact: FoundContact): CandidateRecord {
  const [cell, work, home] = inSlots(withoutIncorrect(contact.phones));
  const incorrect = contact.phones.filter(isIncorrect).map(written);
  return {
    fname: contact.firstName ?? '',
    lname: contact.lastName ?? '',
    linkedinurl: contact.linkedinUrl ?? '',
    email_list: contact.emails.join(),
    phone_list: [work, home, cell].map(written).join().replace(/,+$/, ''),
    ...(contact.phones.some(({ doNotCall }) => doNotCall) && { doNotCall: doNotCallIn(contact.phones) }),
    ...splitLocation(contact.location ?? ''),
    incorrectPhones: incorrect.length > 0 ? incorrect : undefined,
    contradicts: contact.contradicts,
  };
}

function splitLocation(location: string): Pick<CandidateRecord, 'city' | 'state' | 'country'> {
  const place = findPlace(location);
  const parts = location.split(',').map((part) => part.trim());
  if (!place || (!isGazetteerCountry(place.country) && parts.length > 2)) {
    const [city = '', ...wider] = parts;
    return { city, state: wider.slice(0, -1).join(', '), country: wider.at(-1) ?? '' };
  }
  const country = countryName(place.country);
  if (!isGazetteerCountry(place.country)) {
    const [name = ''] = place.label.split(', ');
    if (place.kind === 'region') return { city: '', state: name, country };
    return {
      city: place.kind === 'city' ? name : parts.length > 1 ? (parts[0] ?? '') : '',
      state: '',
      country,
    };
  }
  if (place.kind === 'country') return { city: '', state: '', country };
  if (place.kind === 'region')
    return { city: parts.length > 2 ? (parts[0] ?? '') : '', state: place.label, country };
  const [city = '', state = ''] = parts.length > 1 ? parts : place.label.split(', ');
  return { city, state: state === country ? (place.region ?? '') : state, country };
}
