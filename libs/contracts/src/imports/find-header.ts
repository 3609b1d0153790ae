/** How many of the wanted columns a row names, or a negative number if it plainly holds data. */
export type HeaderScorer = (cells: string[]) => number;

/** How many filled rows, from the top, are searched for the header and sampled. */
export const HEAD_ROWS = 100;

/** Notes above a table may hold the sender's email and a link, but not more. */
const DATA_ROWS_IN_NOTES = 2;

export interface HeaderFound {
  /** Position among the rows given; -1 if the table has no header. */
  index: number;
  score: number;
}

const filledCount = (cells: string[]): number => cells.filter((cell) => cell.trim()).length;

/** Finds the header below any titles and notes. `rows` are the first rows that are not empty. */
export function findHeader(rows: string[][], scoreHeader: HeaderScorer): HeaderFound {
  const scores = rows.map(scoreHeader);
  const counts = rows.map(filledCount);
  const best = Math.max(0, ...scores.slice(0, endOfSearch(scores, counts)));
  if (best > 1) return { index: scores.indexOf(best), score: best };

  // One known word may as well be a title or a value, so the shape of the table has to agree.
  const usualCount = counts.toSorted((a, b) => a - b)[Math.floor(counts.length / 2)] ?? 0;
  const wideRows = scores.flatMap((score, index) =>
    (counts[index] ?? 0) > usualCount / 2 ? [{ index, score }] : [],
  );
  const dataStart = wideRows.findIndex(({ score }) => score < 0);
  const candidates = dataStart < 0 ? wideRows.slice(0, 5) : wideRows.slice(0, dataStart);
  return candidates.find(({ score }) => score > 0) ?? candidates[0] ?? { index: -1, score: 0 };
}

/** Once the data has begun, a better header is another table's, and taking it would lose the rows above. */
function endOfSearch(scores: number[], counts: number[]): number {
  let [dataRows, hasHeader] = [0, false];
  for (const [index, score] of scores.entries()) {
    if (score < 0 && (hasHeader || ++dataRows > DATA_ROWS_IN_NOTES)) return index;
    hasHeader ||= score > Math.max(1, (counts[index] ?? 0) / 2);
  }
  return scores.length;
}
