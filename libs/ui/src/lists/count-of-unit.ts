import { countOf } from '@sourcedesk/contracts';

/** A vendor names its unit in the plural, such as "credits" or "searches". */
export function countOfUnit(count: number, unit: string): string {
  return countOf(count, unit.replace(/(?<=ch)es$|s$/, ''), unit);
}
