import { NO_FACET_VALUE } from '@sourcedesk/contracts';
import type { AskedFacet, Tally } from './facet';

interface Value extends Tally {
  isIncluded: boolean;
  isExcluded: boolean;
  /** Someone who has two spellings of it is counted once. */
  lastCounted: number;
}

/** The values of some people in one facet. Those of the person at a place end at `ends[place]`. */
export interface Column {
  values: Value[];
  ends: Int32Array;
}

/** People's values in one facet. Each different one has a code, which is quicker to look up than its text. */
export interface ValueReader {
  forEachOf: (personId: number, take: (code: number) => void) => void;
  /** By code. */
  texts: string[];
}

/** Tests people against one facet's filter, and counts their values. */
export class FacetCounter {
  private readonly byKey = new Map<string, Value>();
  /** By the text that is stored. */
  private readonly byText = new Map<string, Value>();
  private readonly noValue: Value;

  constructor(readonly facet: AskedFacet) {
    this.noValue = this.valueOf('');
    for (const value of facet.included) this.valueOf(this.keyOfChoice(value)).isIncluded = true;
    for (const value of facet.excluded) this.valueOf(this.keyOfChoice(value)).isExcluded = true;
  }

  /** How many have no value. */
  get none(): number {
    return this.noValue.count;
  }

  get tallies(): Tally[] {
    return [...this.byKey.values()].filter(({ key, count }) => key && count > 0);
  }

  tallyOf(choice: string): Tally {
    return this.valueOf(this.keyOfChoice(choice));
  }

  /** `corrections` overrule the reader, by person id. */
  reading(reader: ValueReader, corrections?: Map<number, string>): (ids: number[]) => Column {
    const byCode = new Array<Value | undefined>(reader.texts.length);
    return (ids) => {
      const values: Value[] = [];
      const ends = new Int32Array(ids.length);
      const add = (code: number): void => {
        const value = (byCode[code] ??= this.storedAs(reader.texts[code] ?? ''));
        if (value !== this.noValue) values.push(value);
      };
      for (let place = 0; place < ids.length; place++) {
        const personId = ids[place] ?? 0;
        const start = values.length;
        const corrected = corrections?.get(personId);
        if (corrected === undefined) reader.forEachOf(personId, add);
        else values.push(this.storedAs(corrected));
        if (values.length === start) values.push(this.noValue);
        ends[place] = values.length;
      }
      return { values, ends };
    };
  }

  passes({ values, ends }: Column, place: number): boolean {
    const own = values.slice(ends[place - 1] ?? 0, ends[place]);
    const isIncluded = this.facet.included.length === 0 || own.some((value) => value.isIncluded);
    return isIncluded && !own.some((value) => value.isExcluded);
  }

  count({ values, ends }: Column, ids: number[], isCounted: (place: number) => boolean): void {
    let at = 0;
    ids.forEach((personId, place) => {
      const end = ends[place] ?? 0;
      if (!isCounted(place)) at = end;
      for (; at < end; at++) {
        const value = values[at];
        if (!value || value.lastCounted === personId) continue;
        if (value.count++ === 0 || personId < value.personId) value.personId = personId;
        value.lastCounted = personId;
      }
    });
  }

  private storedAs(text: string): Value {
    return this.byText.get(text) ?? this.learn(text);
  }

  private learn(text: string): Value {
    const { keyOf = String, storedKeyOf = keyOf } = this.facet;
    const value = this.valueOf(text && storedKeyOf(text));
    this.byText.set(text, value);
    return value;
  }

  /** A choice that has no key, such as a title of only punctuation, is one that nobody has. */
  private keyOfChoice(choice: string): string {
    return choice === NO_FACET_VALUE ? '' : (this.facet.keyOf?.(choice) ?? choice) || NO_FACET_VALUE;
  }

  private valueOf(key: string): Value {
    let value = this.byKey.get(key);
    if (!value) {
      value = { key, count: 0, personId: 0, isIncluded: false, isExcluded: false, lastCounted: 0 };
      this.byKey.set(key, value);
    }
    return value;
  }
}
