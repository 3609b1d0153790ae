import { normalisePhone, type PhoneKind } from '@sourcedesk/contracts';
import type { ContactKind } from '../tables';
import type { IsOverruled } from './claims';
import { diallingCountry } from './dialling-country';
import type { Details, Phone, Sighting } from './person-record';

export interface ContactPoint {
  kind: ContactKind;
  value: string;
  phoneKind: PhoneKind | null;
  isRemoved: boolean;
  sourceId: number;
}

/** Each email, phone and profile key once, with the source that gave it first. Takes the oldest sighting first. */
export function contactPointsIn(sightings: Sighting[], isOverruled: IsOverruled): ContactPoint[] {
  const located = sightings.map(({ details }) => details).filter(({ location }) => location);
  const points = new Map<string, ContactPoint>();

  for (const { details, sourceId } of sightings) {
    const add = (kind: ContactKind, value: string, isRemoved: boolean, phoneKind: PhoneKind | null): void => {
      const known = points.get(value);
      if (!known) points.set(value, { kind, value, phoneKind, isRemoved, sourceId });
      else if (known.phoneKind === 'other' || details.overruled) known.phoneKind = phoneKind;
    };
    for (const email of details.emails ?? []) add('email', email, isOverruled('email', email), null);
    for (const phone of details.phones ?? []) {
      const number = withCountry(phone, located);
      add('phone', number, isOverruled('phone', number) || isOverruled('phone', phone.number), phone.kind);
    }
    for (const { kind, key, url } of details.profiles ?? []) {
      if (!isOverruled('linkedinUrl', url)) add(kind, key, false, null);
    }
  }
  return [...points.values()];
}

/** A number that came with no country takes that of the first place known for the person. */
function withCountry({ number, local }: Phone, located: Details[]): string {
  // Editing a location may complete a number, but must not rewrite a whole one that the recruiter was looking at.
  const place = located.find(({ overruled }) => !overruled || !number.startsWith('+'));
  const phone = local && place ? normalisePhone(local, diallingCountry(place.location)) : null;
  return phone?.isValid ? phone.number : number;
}
