import { RADIUS_MILES } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { PoolSearch } from './pool-search';

const EARTH_RADIUS_MILES = 3_958.8;
const DEGREES = 180 / Math.PI;

/** The search's place and country, as a condition on `search_index`. */
export function placeFilter({
  place,
  radiusMiles = RADIUS_MILES.default,
  country,
}: PoolSearch): RawBuilder<unknown> {
  const inCountry = country ? sql`country = ${country}` : sql`true`;
  if (!place) return inCountry;

  const { latitude, longitude } = place;
  if (latitude !== null && longitude !== null && radiusMiles > 0) {
    // The band of latitude spares most rows the trigonometry.
    const reach = (radiusMiles / EARTH_RADIUS_MILES) * DEGREES;
    return sql`${inCountry} and latitude between ${latitude - reach} and ${latitude + reach}
      and ${milesFrom(latitude, longitude)} <= ${radiusMiles}`;
  }
  const conditions = [inCountry, sql`country = ${place.country}`];
  if (place.region) conditions.push(sql`region = ${place.region}`);
  if (place.kind === 'city') conditions.push(sql`city = ${place.label}`);
  return sql.join(conditions, sql` and `);
}

/** A row's great-circle distance from a point, by the haversine formula. */
export function milesFrom(latitude: number, longitude: number): RawBuilder<number | null> {
  return sql`${2 * EARTH_RADIUS_MILES} * asin(sqrt(
    sin(radians(latitude - ${latitude}) / 2) ^ 2
    + ${Math.cos(latitude / DEGREES)} * cos(radians(latitude)) * sin(radians(longitude - ${longitude}) / 2) ^ 2))`;
}
