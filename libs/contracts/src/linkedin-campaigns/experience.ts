export interface YearRange {
  min: number;
  /** Null for "or more". */
  max: number | null;
}

const MAX_YEARS = 60;
const RANGE = /^(\d{1,2}) ?(?:\+|or more|(?:-|–|to) ?(\d{1,2}))?(?: ?(?:years?|yrs?)\+?)?$/i;

/** "3-5" is a range; "5" and "5+" both mean five years or more. Null for anything else. */
export function parseExperience(text: string): YearRange | null {
  const [, from, to] = RANGE.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  if (from === undefined) return null;
  const range = { min: Number(from), max: to === undefined ? null : Number(to) };
  const most = range.max ?? range.min;
  return range.min <= most && most <= MAX_YEARS ? range : null;
}

export function describeYears({ min, max }: YearRange): string {
  return max === null ? `${min}+ years` : `${min} to ${max} years`;
}
