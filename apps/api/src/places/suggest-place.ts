import type { CountryCode } from '@sourcedesk/contracts';
import { distance } from 'fastest-levenshtein';
import { foreignPopulation, townsIn } from './gazetteer';
import { matchOfTown, type Match } from './match-name';
import { nameTokens } from './match-place';
import { readingsOf } from './readings';
import { REGIONS } from './regions';
import { keyOf, splitAt } from './tokens';

const MAX_LENGTH = 100;
const MIN_KEY_LENGTH = 4;
const MIN_POPULATION_OUTSIDE_A_REGION = 20_000;

/** The place that a mistyped name is closest to, if any is close. */
export function suggestPlace(text: string, country?: CountryCode): Match | undefined {
  const tokens = nameTokens(text.slice(0, MAX_LENGTH));
  const stated = readingsOf(tokens, country).find(({ region, rest }) => region && rest.length > 0);
  const key = keyOf(splitAt(stated?.rest ?? tokens, ',')[0] ?? []);
  const endsAbroad = foreignPopulation(keyOf(splitAt(tokens, ',').at(-1) ?? [])) === Infinity;
  if (key.length < MIN_KEY_LENGTH || (endsAbroad && !stated)) return undefined;

  const regions = REGIONS.filter(
    (region) => (!stated || region === stated.region) && (!country || region.country === country),
  );
  const maxEdits = key.length > 5 ? 2 : 1;
  const close: { match: Match; edits: number; size: number }[] = [];
  const consider = (name: string, match: () => Match, size: number): void => {
    const edits = Math.abs(name.length - key.length) > maxEdits ? Infinity : distance(key, name);
    if (edits <= maxEdits) close.push({ match: match(), edits, size });
  };

  for (const region of regions) {
    for (const name of stated ? [] : region.keys.filter(({ length }) => length > MIN_KEY_LENGTH)) {
      consider(name, () => ({ country: region.country, region, isExact: true }), Number.MAX_SAFE_INTEGER);
    }
    for (const [name, town] of townsIn(region)) {
      if (stated || town.population >= MIN_POPULATION_OUTSIDE_A_REGION) {
        consider(name, () => matchOfTown(town), town.population);
      }
    }
  }
  return close.sort((a, b) => a.edits - b.edits || b.size - a.size)[0]?.match;
}
