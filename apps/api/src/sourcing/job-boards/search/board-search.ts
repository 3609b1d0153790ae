import { countOf, type CampaignCriteria } from '@sourcedesk/contracts';
import { recencyDaysOf } from '../../campaigns/to-pool-search';
import { HttpError } from '../../../platform/http/http-error';
import { requirePlace, type Place } from '../../../pool/places/find-place';
import { toPortableBoolean } from './portable-boolean';

/** A form's fields, ready for a partner API. */
export interface BoardSearch {
  /** Empty for a search by location alone. */
  boolean: string;
  area?: Area;
  activeWithinDays?: number;
  notes: string[];
}

export interface Area {
  /** One spelling of a known place, such as "Dallas, TX". A postal code or an unknown place stays as typed. */
  text: string;
  place?: Place;
  isPostalCode: boolean;
  /** A state or a country has none. */
  radiusMiles?: number;
}

const POSTAL_CODE = /^(\d{5}(-\d{4})?|[a-z]\d[a-z]( ?\d[a-z]\d)?)$/i;

export function toBoardSearch(criteria: CampaignCriteria): BoardSearch {
  const { text, notes } = toPortableBoolean(criteria.keywords ?? '');
  const area = criteria.location ? toArea(criteria.location, criteria.radiusMiles) : undefined;
  if (area && !area.place)
    notes.push(`“${area.text}” is not in our list of locations, so it is sent as typed.`);
  return { boolean: text, area, activeWithinDays: recencyDaysOf(criteria) ?? undefined, notes };
}

function toArea(typed: string, radiusMiles?: number): Area {
  const place = exactPlace(typed);
  const isPostalCode = POSTAL_CODE.test(typed);
  return {
    text: place && !isPostalCode ? place.label : typed,
    place,
    isPostalCode,
    radiusMiles: !place || place.kind === 'city' ? radiusMiles : undefined,
  };
}

/** A board knows places that we do not, so no match is no error here. */
export function exactPlace(text: string): Place | undefined {
  try {
    return requirePlace(text);
  } catch (error) {
    if (error instanceof HttpError) return undefined;
    throw error;
  }
}

export function describeArea({ text, radiusMiles }: Area): string {
  return radiusMiles ? `within ${countOf(radiusMiles, 'mile')} of ${text}` : `in ${text}`;
}
