import { findHeader, HEAD_ROWS, type HeaderScorer } from './find-header';
import { RecordSplitter } from './record-splitter';

const SEPARATORS = [',', ';', '\t', '|'];

/** Excel obeys this first line and does not show it. */
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)/i;

/** Chooses the separator from the start of a text. Rows begin at `start`. */
export function detectSeparator(
  head: string,
  scoreHeader: HeaderScorer,
): { separator: string; start: number } {
  const declared = SEPARATOR_LINE.exec(head);
  if (declared?.[1]) return { separator: declared[1], start: declared[0].length };

  const fits = SEPARATORS.map((separator) => fitOf(head, separator, scoreHeader));
  return { separator: SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ',', start: 0 };
}

/** Known columns count most; after that, how many rows are as wide as the header. */
function fitOf(head: string, separator: string, scoreHeader: HeaderScorer): number {
  const rows = new RecordSplitter(separator)
    .push(head, true)
    .map(({ cells }) => cells)
    .filter((cells) => cells.some((cell) => /[^\s,;|]/.test(cell)))
    .slice(0, HEAD_ROWS);
  const { index, score } = findHeader(rows, scoreHeader);
  const table = rows.slice(Math.max(index, 0));
  const width = table[0]?.length ?? 0;
  const evenShare = table.filter((cells) => cells.length === width).length / (table.length || 1);
  return 2 * score + (width > 1 ? evenShare : evenShare / 2);
}
