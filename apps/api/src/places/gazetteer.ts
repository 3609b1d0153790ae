import { NOT_TOWNS, TOWN_ALIASES } from './aliases';
import data from './gazetteer.json';
import { regionById, type Region } from './regions';
import { keyOfName } from './tokens';

export interface Town {
  name: string;
  region: Region;
  latitude: number;
  longitude: number;
  /** 0 for a town known only from its ZIP code. */
  population: number;
}

const packedTowns: Record<string, string> = data.towns;
const packedPostalCodes: Record<string, string> = data.postalCodes;

const townsByRegion = new Map<Region, Map<string, Town>>();
let foreignPopulations: Map<string, number> | undefined;

function unpack(packed = ''): string[][] {
  return packed.split(';').map((row) => row.split('|'));
}

/** A region's towns by key, aliases included. Each region is unpacked when first asked for. */
export function townsIn(region: Region): ReadonlyMap<string, Town> {
  const towns = townsByRegion.get(region) ?? indexTowns(region);
  townsByRegion.set(region, towns);
  return towns;
}

function indexTowns(region: Region): Map<string, Town> {
  const towns = new Map<string, Town>();
  // The most populous come first, and keep a name that they share.
  for (const [name = '', latitude, longitude, population] of unpack(packedTowns[region.id])) {
    const town = {
      name,
      region,
      latitude: Number(latitude),
      longitude: Number(longitude),
      population: Number(population),
    };
    for (const key of [name, ...(TOWN_ALIASES[`${region.id} ${name}`] ?? [])].map(keyOfName)) {
      if (!towns.has(key)) towns.set(key, town);
    }
  }
  return towns;
}

/** The town of a ZIP code or of a Canadian code's first half, placed at the code's own centre. */
export function townOfPostalCode(code: string): Town | undefined {
  const packed = `;${packedPostalCodes[code.slice(0, 2)] ?? ''};`;
  const start = packed.indexOf(`;${code}|`) + 1;
  if (start === 0) return undefined;
  const [, name = '', regionId = '', latitude, longitude] = packed
    .slice(start, packed.indexOf(';', start))
    .split('|');
  const town = townsIn(regionById(regionId)).get(keyOfName(name));
  return town && { ...town, latitude: Number(latitude), longitude: Number(longitude) };
}

/** The size of the largest city of this name outside our countries, or 0. A country's name outweighs any town. */
export function foreignPopulation(key: string): number {
  foreignPopulations ??= new Map([
    ...unpack(data.foreignCities)
      .reverse()
      .map(([name = '', population]) => [keyOfName(name), Number(population)] as const),
    ...[...data.foreignCountries.split(';'), ...NOT_TOWNS].map(
      (name) => [keyOfName(name), Infinity] as const,
    ),
  ]);
  return foreignPopulations.get(key) ?? 0;
}

/** Close enough to be parts of one metro area: about 70 miles. */
export function areNeighbours(a: Town, b: Town): boolean {
  return Math.abs(a.latitude - b.latitude) < 1 && Math.abs(a.longitude - b.longitude) < 1.25;
}
