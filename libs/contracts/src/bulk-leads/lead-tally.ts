import type { LeadRow } from './lead-table';

const ROWS_NAMED = 5;

/** Counts a file's rows as they are read. */
export class LeadTally {
  records = 0;
  /** Rows with a link to a person's profile. */
  usable = 0;
  /** The numbers of the first few rows without one. */
  readonly firstUnusable: number[] = [];
  private readonly keys = new Set<string>();

  /** Different profiles. Each is looked up once, however many rows repeat it. */
  get profiles(): number {
    return this.keys.size;
  }

  add({ number, profile }: LeadRow): void {
    this.records++;
    if (profile) {
      this.usable++;
      this.keys.add(profile.key);
    } else if (this.firstUnusable.length < ROWS_NAMED) this.firstUnusable.push(number);
  }
}
