import { isAscendingByDefault, type CandidateSort } from '@sourcedesk/contracts';
import type { Sort } from '@sourcedesk/ui';
import { useSearchParams } from 'react-router-dom';

const NAMES = ['q', 'location', 'radiusMiles', 'sort', 'order'] as const;

/** Named as in `GET /api/candidates`, so that the page's address doubles as the call's. */
export type Filters = Partial<Record<(typeof NAMES)[number], string>>;

interface SearchInUrl {
  filters: Filters;
  /** Goes back to the first page. An empty value removes its filter. Returns whether anything changed. */
  change: (changes: Filters) => boolean;
  sort: Sort | null;
  toggleSort: (key: string) => void;
}

export function useSearchInUrl(): SearchInUrl {
  const [params, setParams] = useSearchParams();
  const filters: Filters = Object.fromEntries(
    NAMES.flatMap((name) => params.getAll(name).map((value) => [name, value])),
  );

  function change(changes: Filters): boolean {
    const next = new URLSearchParams(Object.entries({ ...filters, ...changes }).filter(([, value]) => value));
    const isNew = next.toString() !== params.toString();
    if (isNew) setParams(next);
    return isNew;
  }

  const { sort: key, order = isAscendingByDefault(key as CandidateSort) ? 'asc' : 'desc' } = filters;
  const direction = order === 'asc' ? 'asc' : 'desc';
  return {
    filters,
    change,
    sort: key ? { key, direction } : null,
    toggleSort: (next) =>
      change({ sort: next, order: next !== key ? '' : direction === 'asc' ? 'desc' : 'asc' }),
  };
}
