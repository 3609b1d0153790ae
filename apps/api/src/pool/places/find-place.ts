import type { CountryCode } from '@sourcedesk/contracts';
import { HttpError } from '../../platform/http/http-error';
import { countryName } from './countries';
import { locate } from './locate';
import { splitPlaces } from './match-place';
import type { Place } from './place';
import { suggestPlaces } from './suggest-place';

export type { Place };

const CACHE_SIZE = 10_000;
const MAX_CACHED_LENGTH = 100;
const MAX_QUOTED_LENGTH = 80;

const cache = new Map<string, Place | null>();

/**
 * Where a person is, as nearly as the text tells: an unknown town in a known state gives the state.
 * Null wherever an answer would be a guess.
 * `preferredCountry` only settles names that several countries share.
 */
export function findPlace(text: string, preferredCountry?: CountryCode): Place | null {
  const key = `${preferredCountry ?? ''}:${text}`;
  const cached = cache.get(key);
  if (cached !== undefined) return cached;

  const place = Object.freeze(locate(text, preferredCountry)?.place ?? null);
  if (cache.size >= CACHE_SIZE) cache.clear();
  if (text.length <= MAX_CACHED_LENGTH) cache.set(key, place);
  return place;
}

/** The place that a search asks for. Anything less than an exact match is an error, never a wider search. */
export function requirePlace(text: string, country?: CountryCode): Place {
  const match = locate(text, country);
  if (!match?.isExact) throw new HttpError(400, unknownPlaceMessage(text, country));
  const { place } = match;
  if (country && place.country !== country) {
    const where = place.kind === 'country' ? 'is not' : `is in ${nameOf(place.country)}, not`;
    throw new HttpError(
      400,
      `${place.label} ${where} in ${nameOf(country)}. Change the location or the country.`,
    );
  }
  return place;
}

function unknownPlaceMessage(text: string, country?: CountryCode): string {
  const written = text.trim();
  const quoted = written.length > MAX_QUOTED_LENGTH ? `${written.slice(0, MAX_QUOTED_LENGTH)}…` : written;
  const problem = `We could not find the location "${quoted}".`;
  if (/^(?:remote|anywhere)$/i.test(written))
    return `${problem} Name a state or a country to search a wide area.`;
  if (splitPlaces(written).length > 1) return `${problem} Enter one location at a time.`;

  const labels = suggestPlaces(written, country).map(({ label }) => `"${label}"`);
  const question = `Did you mean ${new Intl.ListFormat('en', { type: 'disjunction' }).format(labels)}?`;
  if (labels.length > 1) return `Several places are called "${quoted}". ${question}`;
  if (labels.length > 0) return `${problem} ${question}`;
  return `${problem} Enter one city with its state or province, ${country ? `in ${nameOf(country)}` : 'or with its country'}.`;
}

function nameOf(country: string): string {
  return countryName(country).replace(/^(?=United |Netherlands|Philippines)/, 'the ');
}
