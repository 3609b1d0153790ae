import { ERASED_TEXT } from '../mentions';

const marksIn = (value: unknown): number => JSON.stringify(value ?? null).split(ERASED_TEXT).length - 1;
const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * A text, array or JSON from the backup, with the redactions that its later version has. A text that was also edited
 * does not show where they belong, so the later one stands, but only if it is certain to be the same row's.
 */
export function takeRedactions<Value>(restored: Value, later: unknown, isSameRow: boolean): Value {
  const take = (before: unknown, after: unknown): unknown => {
    if (before == null || marksIn(after) <= marksIn(before)) return before;
    if (Array.isArray(before) && Array.isArray(after)) {
      if (before.length === after.length) return before.map((each, at) => take(each, after[at]));
    } else if (isNested(before) && isNested(after) && marksIn(Object.keys(after)) === 0)
      return Object.fromEntries(Object.entries(before).map(([key, each]) => [key, take(each, after[key])]));
    const fits = typeof before === 'string' && typeof after === 'string' && isRedactionOf(before, after);
    return isSameRow || fits ? after : before;
  };
  return take(restored, later) as Value;
}

/** Whether they differ only where the second has a mark. */
function isRedactionOf(whole: string, redacted: string): boolean {
  const [first = '', ...middle] = redacted.split(ERASED_TEXT);
  const last = middle.pop() ?? '';
  let end = first.length;
  for (const part of middle) {
    const start = whole.indexOf(part, end + 1);
    if (start < 0) return false;
    end = start + part.length;
  }
  return whole.startsWith(first) && whole.endsWith(last) && end < whole.length - last.length;
}
