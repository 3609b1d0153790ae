import {
  POOL_SOURCE,
  withoutIncorrect,
  type LatePhones,
  type Person,
  type PhoneKind,
  type PhoneMark,
  type TypedField,
} from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/schema';
import type { PersonDraft } from '../../pool/people/person-draft';
import type { Details } from '../../pool/people/records/person-record';
import { invalidAmong } from '../email-verification/check-store';

/** A person as the pool has them, or as one provider's sighting does. A sighting follows its person through merges. */
export type ContactRef = { source: string; contradicts?: TypedField[] } & (
  { personId: number; sightingId?: undefined } | { personId?: undefined; sightingId: string }
);

export interface ContactPhone {
  number: string;
  extension: string | null;
  kind: PhoneKind;
  mark: PhoneMark;
  doNotCall: boolean;
}

type Facts =
  | 'name'
  | 'firstName'
  | 'lastName'
  | 'title'
  | 'company'
  | 'location'
  | 'linkedinUrl'
  | 'doNotContact'
  | 'isSample';

/** It has no email, phone or profile link that is withheld for Do not contact. */
export interface FoundContact extends Pick<Person, Facts> {
  personId: number;
  source: string;
  sightingId: string | null;
  emails: string[];
  /** Those of `emails` that are known to be dead. */
  invalidEmails: string[];
  phones: ContactPhone[];
  latePhones: LatePhones | null;
  /** What was typed that does not fit them. */
  contradicts?: TypedField[];
}

type Unchecked = Omit<FoundContact, 'invalidEmails'>;
type Row = Unchecked & { said: Details[]; place: number };

export const hasDetails = ({ emails, phones }: FoundContact): boolean => emails.length + phones.length > 0;

/** They have an email or phone that is not known to be wrong. */
export const isReachable = ({ emails, invalidEmails, phones }: FoundContact): boolean =>
  emails.some((email) => !invalidEmails.includes(email)) || withoutIncorrect(phones).length > 0;

export const awaitsPhones = ({ latePhones }: FoundContact): boolean => latePhones?.state === 'pending';

export const inPool = (personId: number): ContactRef => ({ source: POOL_SOURCE, personId });

export function refOf({ source, personId, sightingId, contradicts }: FoundContact): ContactRef {
  return sightingId ? { source, sightingId, contradicts } : { source, personId, contradicts };
}

export function draftOf({ name, title, location, company }: FoundContact): PersonDraft {
  return {
    fullName: name,
    title: title ?? undefined,
    location: location ?? undefined,
    company: company ?? undefined,
  };
}

/** In two statements, in the order given. People who have left the pool are left out. */
export async function loadFoundContacts(db: Db, refs: ContactRef[]): Promise<FoundContact[]> {
  if (refs.length === 0) return [];
  const { rows } = await sql<Row>`
    select person.*, wanted.source, wanted.sighting_id, place::integer,
      array(
        select value from contact_points
        where person_id = person.person_id and kind = 'email' and not is_removed and not is_withheld order by position
      ) as emails,
      to_json(array(
        select json_build_object('number', value, 'extension', extension, 'kind', phone_kind,
          'mark', coalesce((select mark from phone_marks where number = value), ''),
          'doNotCall', coalesce((select true from do_not_call_numbers where number = value), false))
        from contact_points
        where person_id = person.person_id and kind = 'phone' and not is_removed and not is_withheld order by position
      )) as phones,
      (
        select json_build_object('state', state, 'source', source, 'reason', reason) from late_phones
        where sighting_id = any(array(select id from sightings where person_id = person.person_id))
          and (sighting_id = wanted.sighting_id or wanted.sighting_id is null)
        order by asked_at desc limit 1
      ) as late_phones,
      to_json(array(
        select details from sightings where wanted.sighting_id is not null and id in (
          wanted.sighting_id, (select phones_sighting_id from late_phones where sighting_id = wanted.sighting_id)
        )
      )) as said
    from unnest(
      ${refs.map(({ source }) => source)}::text[],
      ${refs.map(({ personId }) => personId ?? null)}::integer[],
      ${refs.map(({ sightingId }) => sightingId ?? null)}::uuid[]
    ) with ordinality as wanted (source, person_id, sighting_id, place), lateral (
      select id as person_id, name, first_name, last_name, title, company, location, do_not_contact, is_sample,
        case when not exists (
          select from contact_points where person_id = people.id and kind in ('slug', 'member') and is_withheld offset 0
        ) then linkedin_url end as linkedin_url
      from people
      where id = coalesce(wanted.person_id, (select person_id from sightings where id = wanted.sighting_id))
      limit 1
    ) as person
    order by place
  `.execute(db);
  const invalid = new Set(
    await invalidAmong(
      db,
      rows.flatMap(({ emails }) => emails),
    ),
  );
  return rows.map(({ place, ...row }) => {
    const contact = toContact({ ...row, contradicts: refs[place - 1]?.contradicts });
    return { ...contact, invalidEmails: contact.emails.filter((email) => invalid.has(email)) };
  });
}

function toContact({ said, ...contact }: Omit<Row, 'place'>): Unchecked {
  if (contact.doNotContact)
    return { ...contact, emails: [], phones: [], linkedinUrl: null, latePhones: null };
  if (!contact.sightingId) return contact;
  // Taken from the person's own lists, so that what a recruiter has removed stays removed.
  const emails = said.flatMap((details) => details.emails ?? []);
  const phones = said.flatMap((details) => details.phones ?? []).map(({ number }) => lastDigits(number));
  return {
    ...contact,
    emails: contact.emails.filter((email) => emails.includes(email)),
    phones: contact.phones.filter(({ number }) => phones.includes(lastDigits(number))),
  };
}

/** The pool may have given a local number another country code than the sighting has. */
const lastDigits = (number: string): string => number.replace(/\D/g, '').slice(-9);
