// Sending and parsing every match's values took most of a count's time. So a process keeps them, each with the version
// of the row that it came from. Every count compares those versions, so no writer has to tell the cache anything.
import type { Db } from '../../../platform/database/schema';
import type { RowFacet } from './facet';
import type { ValueReader } from './facet-counter';
import type { Rows } from './read-rows';

/** Lists that were replaced may take this much room, and as much again as the others, before all is read anew. */
const SPARE_CELLS = 100_000;

/** One facet's values, for the people who have been counted. Each different value is held once, and has a code. */
export class ColumnCache implements ValueReader {
  /** By code. */
  readonly texts: string[] = [];
  private readonly codes = new Map<string, number>();
  /** By person id. */
  private versions: Uint32Array = new Uint32Array();
  private starts: Uint32Array = new Uint32Array();
  /** Each list is its length and then its codes. The first is the empty one. */
  private cells: Uint32Array = new Uint32Array(1);
  private used = 1;
  private replaced = 0;

  constructor(readonly expression: string) {}

  get isWasteful(): boolean {
    return 2 * this.replaced > this.used + SPARE_CELLS;
  }

  /** Those whose row is not the one that was read. */
  lacking({ ids, versions }: Rows): number[] {
    const lacking = [];
    for (let at = 0; at < ids.length; at++) {
      const personId = ids[at] ?? 0;
      if (this.versions[personId] !== versions[at]) lacking.push(personId);
    }
    return lacking;
  }

  /** `line` has bars between the values. */
  set(personId: number, version: number, line: string): void {
    if (this.versions[personId] === version) return;
    const texts = line.split('|').filter(Boolean);
    const former = this.starts[personId];
    if (former) this.replaced += 1 + (this.cells[former] ?? 0);
    this.versions = withRoom(this.versions, personId + 1);
    this.starts = withRoom(this.starts, personId + 1);
    this.cells = withRoom(this.cells, this.used + 1 + texts.length);
    this.versions[personId] = version;
    this.starts[personId] = this.used;
    this.cells[this.used++] = texts.length;
    for (const text of texts) this.cells[this.used++] = this.codes.get(text) ?? this.addText(text);
  }

  forEachOf(personId: number, take: (code: number) => void): void {
    const { cells } = this;
    const start = this.starts[personId] ?? 0;
    const last = start + (cells[start] ?? 0);
    for (let at = start + 1; at <= last; at++) take(cells[at] ?? 0);
  }

  private addText(text: string): number {
    // A substring would keep the whole answer that it was cut from in memory.
    const copy = structuredClone(text);
    this.codes.set(copy, this.texts.length);
    return this.texts.push(copy) - 1;
  }
}

function withRoom(array: Uint32Array, length: number): Uint32Array {
  if (length <= array.length) return array;
  const larger = new Uint32Array(Math.ceil(1.25 * length));
  larger.set(array);
  return larger;
}

const caches = new WeakMap<Db, Map<string, ColumnCache>>();

/** It starts empty whenever the facet's expression changes, as one does that has today's date in it. */
export function columnCacheOf(db: Db, { name, column }: RowFacet): ColumnCache {
  const byFacet = caches.get(db) ?? new Map<string, ColumnCache>();
  caches.set(db, byFacet);
  const { sql, parameters } = column.compile(db);
  const expression = JSON.stringify([sql, parameters]);
  const known = byFacet.get(name);
  const cache = known?.expression === expression && !known.isWasteful ? known : new ColumnCache(expression);
  byFacet.set(name, cache);
  return cache;
}
