import { findHeader, HEAD_ROWS, type HeaderScorer } from '@sourcedesk/contracts';
import type { FileContent } from './file-content';
import { filledRows } from './filled-rows';
import { openSheets } from './open-sheets';
import type { Sheet, SheetRow } from './sheet';
import { UnreadableFile } from './unreadable-file';
import { columnLetters } from './xlsx/cell-address';

export interface TableRow {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  /** Trimmed, and one for each column of the header. */
  cells: string[];
  /** Where a cell is a hyperlink, its address, by column. */
  links?: Record<number, string> | undefined;
  /** With a broken quote, the cells are all empty. With extra values, some may stand in the wrong columns. */
  flaw?: 'broken-quote' | 'extra-values' | undefined;
}

export interface Table {
  /** The sheet of a workbook, or the file in a ZIP. */
  sheet: string | null;
  /** Others that seem to hold the same kind of rows. */
  otherSheets: string[];
  /** A column without a name is called by its letter: "Column C". */
  header: string[];
  /** Null if the table has no header. */
  headerRow: number | null;
  /** The first rows, up to a hundred. */
  sample: TableRow[];
  /** Streams every row below the header, but for empty ones and repeats of the header or the titles. */
  rows(): AsyncGenerator<TableRow>;
  /** May stop counting once past `limit`. In a workbook, repeated headers are counted too. */
  countRows(limit: number): Promise<number>;
}

export interface TableOptions {
  scoreHeader: HeaderScorer;
  /** Read this one, in place of the one whose header scores best. */
  sheet?: string | null | undefined;
}

interface Candidate {
  sheet: Sheet;
  head: SheetRow[];
  index: number;
  score: number;
}

/** Finds the table in a CSV, TSV, XLSX or ZIP file. Throws `UnreadableFile` if there is none. */
export async function openTable(
  content: FileContent,
  { scoreHeader, sheet: wanted }: TableOptions,
): Promise<Table> {
  const candidates: Candidate[] = [];
  for (const sheet of await openSheets(content, scoreHeader)) {
    const head = await firstFilledRows(sheet);
    const found = findHeader(
      head.map(({ cells }) => cells),
      scoreHeader,
    );
    if (head.length > 0) candidates.push({ sheet, head, ...found });
  }
  const hasRows = ({ head, index }: Candidate): number => Number(head.length > index + 1);
  const isShown = ({ sheet }: Candidate): number => Number(!sheet.isHidden);
  const holdsData = ({ head }: Candidate): number => Number(head.some(({ cells }) => scoreHeader(cells) < 0));
  candidates.sort(
    (a, b) =>
      hasRows(b) - hasRows(a) || isShown(b) - isShown(a) || b.score + holdsData(b) - a.score - holdsData(a),
  );

  const chosen = wanted ? candidates.find(({ sheet }) => sheet.name === wanted) : candidates[0];
  if (!chosen)
    throw new UnreadableFile(
      wanted ? `The file has no rows in a sheet named "${wanted}".` : 'The file is empty.',
    );
  const others = candidates.filter(
    (other) => other !== chosen && hasRows(other) && (other.score > 1 || holdsData(other)),
  );
  return { ...tableOf(chosen), otherSheets: others.flatMap(({ sheet }) => sheet.name ?? []) };
}

function tableOf({ sheet, head, index }: Candidate): Omit<Table, 'otherSheets'> {
  const headerRow = head[index];
  const widest = Math.max(...head.slice(Math.max(index, 0)).map(({ cells }) => cells.length));
  const width = sheet.isText && headerRow ? headerRow.cells.length : widest;
  const signatureOf = (cells: string[]): string => cells.filter(Boolean).join('\n').toLowerCase();
  const headings = new Set(head.slice(0, index + 1).map(({ cells }) => signatureOf(cells)));

  const isData = ({ number, cells, isBroken }: SheetRow): boolean =>
    number > (headerRow?.number ?? 0) && (isBroken === true || !headings.has(signatureOf(cells)));

  function fitted({ number, cells, links, isBroken }: SheetRow): TableRow {
    const hasExtra = sheet.isText && cells.findLastIndex(Boolean) >= width;
    const flaw = isBroken ? 'broken-quote' : hasExtra ? 'extra-values' : undefined;
    return {
      number,
      cells: cells.length === width ? cells : Array.from({ length: width }, (_, at) => cells[at] ?? ''),
      links,
      flaw,
    };
  }

  async function* rows(): AsyncGenerator<TableRow> {
    for await (const group of filledRows(sheet)) yield* group.filter(isData).map(fitted);
  }

  async function countRows(limit: number): Promise<number> {
    if (sheet.countFilledRows && head.length >= HEAD_ROWS)
      return (await sheet.countFilledRows()) - (index + 1);
    let count = 0;
    for await (const group of filledRows(sheet)) if ((count += group.filter(isData).length) > limit) break;
    return count;
  }

  return {
    sheet: sheet.name,
    header: Array.from({ length: width }, (_, at) => headerRow?.cells[at] || `Column ${columnLetters(at)}`),
    headerRow: headerRow?.number ?? null,
    sample: head.filter(isData).map(fitted),
    rows,
    countRows,
  };
}

async function firstFilledRows(sheet: Sheet): Promise<SheetRow[]> {
  let rows: SheetRow[] = [];
  for await (const group of filledRows(sheet)) if ((rows = rows.concat(group)).length >= HEAD_ROWS) break;
  return rows.slice(0, HEAD_ROWS);
}
