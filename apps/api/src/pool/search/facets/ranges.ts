import { DAY_MS, HOUR_MS, RECENCY_RANGES, type FacetRange } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { FacetDefinition } from './facet';

type Sql = RawBuilder<unknown>;

/** For a facet with a fixed list of values. */
export function listing(
  values: { value: string; label: string }[],
): Pick<FacetDefinition, 'isOrdered' | 'describe'> {
  return {
    isOrdered: true,
    describe: () => new Map(values.map(({ value, label }) => [value, { value, label }])),
  };
}

/** The value of the range that a number lies in, or '' for null. */
export function rangeOf(number: Sql, ranges: FacetRange[]): Sql {
  const ends = ranges.slice(0, -1).map(({ under }) => under);
  return valueAt(sql`width_bucket(${number}, ${ends}::integer[])`, ranges);
}

/** The same for how long ago a time was. */
export function recencyOf(time: Sql): Sql {
  const oldestFirst = RECENCY_RANGES.toReversed();
  // Whole hours, so that the counted values can be kept that long.
  const hour = Math.floor(Date.now() / HOUR_MS) * HOUR_MS;
  const starts = oldestFirst.slice(1).map(({ under }) => new Date(hour - under * DAY_MS));
  return valueAt(sql`width_bucket(${time}, ${starts}::timestamptz[])`, oldestFirst);
}

function valueAt(place: Sql, ranges: FacetRange[]): Sql {
  const cases = ranges.map(({ value }, index) => sql`when ${sql.lit(index)} then ${sql.lit(value)}`);
  return sql`case ${place} ${sql.join(cases, sql` `)} else '' end`;
}
