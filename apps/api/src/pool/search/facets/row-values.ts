import type { Db } from '../../../platform/database/schema';
import { placeFilter } from '../place-filter';
import { readScans } from '../read-scans';
import type { SearchRun } from '../search-run';
import { columnCacheOf, type ColumnCache } from './column-cache';
import type { FacetDefinition, RowFacet } from './facet';
import type { ValueReader } from './facet-counter';
import { readRows, type Rows } from './read-rows';

/** The facets that come from a person's `search_index` row, for the length of one count. */
export class RowValues {
  private readonly caches: Map<RowFacet, ColumnCache>;

  constructor(
    private readonly db: Db,
    private readonly run: SearchRun,
    facets: RowFacet[],
  ) {
    this.caches = new Map(facets.map((facet) => [facet, columnCacheOf(db, facet)]));
  }

  async read(rows: Rows): Promise<Map<FacetDefinition, ValueReader>> {
    await this.refresh(rows);
    const readers = new Map<FacetDefinition, ValueReader>();
    for (const [facet, cache] of this.caches)
      readers.set(facet, await readerOf(this.db, facet, cache, rows.ids));
    return readers;
  }

  /** Fetches the values of those who are new to the caches, or have changed. */
  private async refresh(rows: Rows): Promise<void> {
    const stale = new Set<number>();
    const behind: [RowFacet, ColumnCache][] = [];
    for (const [facet, cache] of this.caches) {
      const lacking = cache.lacking(rows);
      if (lacking.length > 0) behind.push([facet, cache]);
      for (const id of lacking) stale.add(id);
      await this.run.pause();
    }
    const columns = behind.map(([{ column }]) => column);
    await readScans(this.run, [{ among: [...stale] }], async (parts) => {
      const read = await readRows(this.run, parts, placeFilter({}), columns);
      for (const [index, [, cache]] of behind.entries()) {
        read.ids.forEach((id, at) => cache.set(id, read.versions[at] ?? 0, read.lines[index]?.[at] ?? ''));
        await this.run.pause();
      }
      return read.unread;
    });
  }
}

async function readerOf(
  db: Db,
  { lookUp }: RowFacet,
  cache: ColumnCache,
  ids: number[],
): Promise<ValueReader> {
  if (!lookUp) return cache;
  const codes = new Set<number>();
  for (const id of ids) cache.forEachOf(id, (code) => codes.add(code));
  const names = await lookUp(
    db,
    cache.texts.filter((_, code) => codes.has(code)),
  );
  return { forEachOf: cache.forEachOf.bind(cache), texts: cache.texts.map((text) => names.get(text) ?? '') };
}
