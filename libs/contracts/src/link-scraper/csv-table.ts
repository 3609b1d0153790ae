import Papa from 'papaparse';
import { scorePeopleHeader } from '../imports/detect-columns';
import { detectSeparator } from '../imports/detect-separator';
import { findHeader, HEAD_ROWS } from '../imports/find-header';
import { CODE_FENCE, FORMULA_START, unescapeFormula } from '../imports/sheet-row';

export interface CsvTable {
  header: string[];
  /** Each as wide as the header. */
  rows: string[][];
}

/** The message names the row and what is wrong with it. */
export class CsvError extends Error {}

const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim()) + 1;

const HEAD_LENGTH = 64 * 1024;

/** Titles above the header and empty rows are passed over. A list with no header gets one: "Column 1" and so on. */
export function readCsvTable(written: string): CsvTable {
  const records = readRecords(written)
    .map((cells, index) => ({ number: index + 1, cells: cells.map(unescapeFormula), width: widthOf(cells) }))
    .filter(({ cells: [first = ''], width }) => width > (CODE_FENCE.test(first) ? 1 : 0));
  const head = records.slice(0, HEAD_ROWS).map(({ cells, width }) => cells.slice(0, width));
  const at = headerIndex(head);
  const body = records.slice(at + 1);
  const widest = body.reduce((most, { width }) => Math.max(most, width), 0);
  const header = head[at] ?? Array.from({ length: widest }, (_, column) => `Column ${column + 1}`);

  const tooWide = body.find(({ width }) => width > header.length);
  if (tooWide)
    throw new CsvError(
      `Row ${tooWide.number} has more values than the header, which must name every column.`,
    );
  return { header, rows: body.map(({ cells }) => header.map((_, column) => cells[column] ?? '')) };
}

function readRecords(written: string): string[][] {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const { separator, start } = detectSeparator(text.slice(0, HEAD_LENGTH), scorePeopleHeader);
  // Rows of uneven length can fit best with a separator that is nowhere in them.
  const delimiter = text.includes(separator) ? separator : ',';
  const {
    data,
    errors: [error],
  } = Papa.parse<string[]>(text.slice(start), { delimiter, newline: '\n' });
  if (!error) return data;
  throw new CsvError(`A quotation mark in row ${(error.row ?? 0) + 1} is never closed, or is out of place.`);
}

/** -1 for none. What stands above the header is lost, so a row counts as a title only if it is narrower. */
function headerIndex(rows: string[][]): number {
  const { index, score } = findHeader(rows, scorePeopleHeader);
  const isTitle = (cells: string[]): boolean =>
    cells.length < (rows[index]?.length ?? 0) && (score > 0 || scorePeopleHeader(cells) === 0);
  return rows.slice(0, Math.max(index, 0)).every(isTitle) ? index : 0;
}

/** A cell that could run as a formula gets a leading apostrophe. The last line has no line end. */
export function writeCsvTable({ header, rows }: CsvTable, lineEnd = '\r\n'): string {
  return Papa.unparse([header, ...rows], {
    newline: lineEnd,
    escapeFormulae: FORMULA_START,
    // Some spreadsheets split on these too, which could start a cell with a formula.
    quotes: (cell: string) => /[;|\t]/.test(cell),
  });
}
