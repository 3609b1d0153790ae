import { fictionalPeople, fictionalPerson, type FictionalPerson } from '../kit/fictional-people';
import { startHttpSimulator, type HttpSimulation, type HttpSimulator } from '../kit/http-simulator';

const EVERYONE = fictionalPeople(420);

export type Search = (keywords?: string, location?: string) => FictionalPerson[];

export interface BoardSimulator extends HttpSimulator {
  /** Every search then finds the fictional people with these numbers, in this order. */
  offer(numbers: number[]): void;
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];

/** The people who share most words with the search, those in the place first. "nobody" finds nobody. */
function bestFor(keywords = '', location = ''): FictionalPerson[] {
  const asked = new Set(wordsIn(keywords));
  if (asked.has('nobody')) return [];
  const fit = ({ title, skills }: FictionalPerson): number =>
    wordsIn([title, ...skills].join(' ')).filter((word) => asked.has(word)).length;
  const best = Math.max(...EVERYONE.map(fit));
  const fitting = EVERYONE.filter((person) => fit(person) === best);
  const local = fitting.filter(({ city, state }) =>
    wordsIn(location).some((word) => [city, state].some((name) => name.toLowerCase() === word)),
  );
  return [...new Set([...local, ...fitting])];
}

export async function startBoard(describe: (search: Search) => HttpSimulation): Promise<BoardSimulator> {
  let offered: FictionalPerson[] | undefined;
  const simulation = describe((keywords, location) => offered ?? bestFor(keywords, location));
  const simulator = await startHttpSimulator({
    ...simulation,
    reset() {
      offered = undefined;
      simulation.reset?.();
    },
  });
  return { ...simulator, offer: (numbers) => void (offered = numbers.map(fictionalPerson)) };
}

export const idOf = ({ number }: FictionalPerson): string => `example${String(number).padStart(4, '0')}`;
export const personWithId = (id: string): FictionalPerson => fictionalPerson(Number(id.replace(/\D/g, '')));

export function pageOf<T>(items: T[], page: string, size: string): T[] {
  return items.slice((Number(page) - 1) * Number(size), Number(page) * Number(size));
}
