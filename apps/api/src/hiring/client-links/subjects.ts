import type { Person } from '@sourcedesk/contracts';
import { isAnyOf } from '../../platform/database/bulk-sql';
import type { Db } from '../../platform/database/schema';
import { loadPeople } from '../../pool/people/load-people';
import type { StoredJobOrder } from '../job-orders/require-job-order';
import { loadTerms } from '../placements/terms';
import { redactorFor, type Redact } from './redaction/redactor';

/** Someone in a job, and what takes their own contacts and pay out of any text. */
export interface Subject {
  person: Person;
  redact: Redact;
}

export const payOf = (...offers: (Pick<StoredJobOrder, 'payRate' | 'salary'> | undefined)[]): string[] =>
  offers.flatMap((offer) => [offer?.payRate ?? [], offer?.salary ?? []].flat());

/** By person. */
export async function loadSubjects(
  db: Db,
  job: StoredJobOrder,
  entries: { entryId: number; personId: number }[],
): Promise<Map<number, Subject>> {
  const entryIds = new Map(entries.map(({ personId, entryId }) => [personId, entryId]));
  const people = await loadPeople(db, [...entryIds.keys()]);
  const terms = await loadTerms(db, [...entryIds.values()]);
  // Also those that were taken off the record, or are withheld.
  const contacts = await db
    .selectFrom('contactPoints')
    .select(['personId', 'kind', 'value'])
    .where(isAnyOf('personId', [...entryIds.keys()]))
    .execute();
  return new Map(
    people.map((person) => {
      const own = contacts.filter(({ personId }) => personId === person.id);
      const pay = payOf(job, terms.get(entryIds.get(person.id) ?? 0));
      return [person.id, { person, redact: redactorOf(person, own, pay) }];
    }),
  );
}

function redactorOf(person: Person, contacts: { kind: string; value: string }[], pay: string[]): Redact {
  const valuesOf = (...kinds: string[]): string[] =>
    contacts.filter(({ kind }) => kinds.includes(kind)).map(({ value }) => value);
  const socialHandles = Object.values(person.links).flatMap((url) => /([\w.-]+)\/?$/.exec(url)?.[1] ?? []);
  return redactorFor({
    name: person.name,
    emails: valuesOf('email'),
    phones: valuesOf('phone'),
    handles: [...valuesOf('slug', 'member'), ...socialHandles],
    organisations: [person.company, ...person.jobs.map(({ employer }) => employer)].filter(
      (each) => each !== null,
    ),
    amounts: [...pay, ...(person.rate?.text.match(/\d[\d,.]*k?/gi) ?? [])],
  });
}
