import { useState } from 'react';
import type { Sort } from './list-table';

export interface LoadedPage<Row> {
  rows: Row[];
  filter: string;
  setFilter: (filter: string) => void;
  sort: Sort | null;
  /** Ascending first; the same key again reverses it. */
  toggleSort: (key: string) => void;
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** Filters and sorts the rows that are loaded, without asking the server. A sort key is a field of the row. */
export function useLoadedPage<Row>(
  loaded: Row[] | undefined,
  { filterOn }: { filterOn: (keyof Row)[] },
): LoadedPage<Row> {
  const [filter, setFilter] = useState('');
  const [sort, setSort] = useState<Sort | null>(null);

  // Ids are shown as #12, so people type them that way too.
  const wanted = filter
    .trim()
    .replace(/^#(?=\d)/, '')
    .toLowerCase();
  const rows = (loaded ?? []).filter((row) =>
    filterOn.some((field) => textOf(row[field]).toLowerCase().includes(wanted)),
  );
  if (sort) {
    const valueOf = (row: Row): string => textOf(row[sort.key as keyof Row]);
    rows.sort((a, b) => collator.compare(valueOf(a), valueOf(b)) * (sort.direction === 'asc' ? 1 : -1));
  }

  const toggleSort = (key: string): void =>
    setSort({ key, direction: sort?.key === key && sort.direction === 'asc' ? 'desc' : 'asc' });
  return { rows, filter, setFilter, sort, toggleSort };
}
