import Papa from 'papaparse';
import { FORMULA_START, unescapeFormula } from '../imports/sheet-row';

export interface CsvTable {
  header: string[];
  /** Each as wide as the header. */
  rows: string[][];
}

/** The message names the row and what is wrong with it. */
export class CsvError extends Error {}

const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim()) + 1;

/** The one that splits the header most. Values are no guide: "Dallas, TX" stands unquoted between semicolons. */
function separatorOf(text: string): string {
  const header =
    text
      .split('\n')
      .find((line) => /[^\s,;|]/.test(line))
      ?.replace(/"[^"]*"/g, '') ?? '';
  return [',', ';', '\t', '|'].reduce((best, next) =>
    header.split(next).length > header.split(best).length ? next : best,
  );
}

/** The first row that holds anything is the header. Empty rows are passed over. */
export function readCsvTable(written: string): CsvTable {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [separatorLine = '', declared] = /^"?sep=([,;\t|])"?\n/i.exec(text) ?? [];
  const {
    data,
    errors: [error],
  } = Papa.parse<string[]>(text.slice(separatorLine.length), {
    delimiter: declared ?? separatorOf(text),
    newline: '\n',
  });
  if (error)
    throw new CsvError(
      `A quotation mark in row ${(error.row ?? 0) + 1} is never closed, or is out of place.`,
    );

  let header: string[] | undefined;
  const rows: string[][] = [];
  for (const [index, cells] of data.entries()) {
    const width = widthOf(cells);
    if (width === 0) continue;
    if (!header) header = cells.slice(0, width).map(unescapeFormula);
    else if (width <= header.length) rows.push(header.map((_, at) => unescapeFormula(cells[at] ?? '')));
    else
      throw new CsvError(
        `Row ${index + 1} has more values than the first row, which must name every column.`,
      );
  }
  return { header: header ?? [], rows };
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
