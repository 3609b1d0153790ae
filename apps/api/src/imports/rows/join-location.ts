import { foldText } from '@sourcedesk/contracts';

type LocationParts = Record<'location' | 'city' | 'state' | 'zip' | 'country', string | undefined>;

/** "Dallas, TX 75201, United States", from whichever parts a row has. */
export function joinLocation({ location, city, state, zip, country }: LocationParts): string | undefined {
  if (location?.includes(',')) return location;
  const town = city ?? location;
  const unlessSaid = (part?: string): string | undefined =>
    part && town && foldText(part) === foldText(town) && !city ? undefined : part;

  const area = [town, unlessSaid(state)].filter(Boolean).join(', ');
  // A spreadsheet drops the leading zero of a ZIP code in New England or New Jersey.
  const postalCode =
    zip && /^\d{4}$/.test(zip) && /^(?:CT|MA|ME|NH|NJ|RI|VT)$/i.test(state ?? '') ? `0${zip}` : zip;
  const place = location && !city ? area : [area, postalCode].filter(Boolean).join(' ');
  return [place, unlessSaid(country)].filter(Boolean).join(', ') || undefined;
}
