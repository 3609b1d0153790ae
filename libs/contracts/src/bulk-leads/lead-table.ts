import { LIMITS } from '../common/limits';
import { countOf } from '../common/wording';
import {
  detectColumns,
  findHeader,
  HEAD_ROWS,
  isOptOutPhrase,
  rowOptsOut,
  scorePeopleHeader,
  spareColumns,
  type ColumnFields,
  type SheetRow,
} from '../imports';
import { CODE_FENCE } from '../imports/sheet-row';
import { parseLinkedInProfile, type LinkedInProfile } from '../normalise';
import { findLinkColumn } from './link-column';
import { BATCH_MESSAGES } from './messages';

/** Why a file cannot be a batch, and where there is more to say, how to put it right. */
export class LeadFileError extends Error {
  constructor(
    message: string,
    readonly hint = '',
    readonly isTooLarge = false,
  ) {
    super(message);
  }
}

export interface LeadRow {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  /** As written, however many there are. */
  cells: string[];
  profile: LinkedInProfile | null;
  /** Whether one of its cells says not to contact the person. */
  optsOut: boolean;
}

export interface LeadTable {
  /** As written, with any blank or repeated names. Empty if the file has no header. */
  header: string[];
  linkColumn: number;
  /** What an import would take each column for. */
  fields: ColumnFields;
  /** Throws a `LeadFileError` at a row that cannot be read, or that passes the limit. */
  rows(): AsyncGenerator<LeadRow[]>;
}

/** Gives a file's rows from the top each time, in groups. */
export type RowSource = () => AsyncIterable<SheetRow[]> | Iterable<SheetRow[]>;

/** What cannot be seen leaves a cell empty. */
const HAS_CONTENT = /[^\s\p{Cc}\uFEFF]/u;

/** The browser and the server both read a batch through this, so they agree on its rows and its links. */
export async function openLeadTable(source: RowSource): Promise<LeadTable> {
  let head: SheetRow[] = [];
  for await (const group of filledRows(source)) if ((head = head.concat(group)).length >= HEAD_ROWS) break;
  const sample = head.slice(0, HEAD_ROWS).map(({ cells }) => cells.map((cell) => cell.trim()));
  const { index } = findHeader(sample, scorePeopleHeader);
  const { number: headerRow = 0, cells: header = [] } = head[index] ?? {};

  const body = sample.slice(index + 1);
  const names = Array.from(
    { length: Math.max(0, ...sample.map(({ length }) => length)) },
    (_, at) => header[at] ?? '',
  );
  const linkColumn = findLinkColumn(names, body);
  if (linkColumn < 0) {
    head.forEach(refuseBroken);
    throw new LeadFileError(
      BATCH_MESSAGES.noLinkColumn,
      'Put each person’s profile link under a header named LinkedIn.',
    );
  }
  const fields = detectColumns(names, body);
  const spare = spareColumns(names, fields);
  const headings = new Set(head.slice(0, index + 1).map(({ cells }) => signatureOf(cells)));

  async function* rows(): AsyncGenerator<LeadRow[]> {
    let count = 0;
    for await (const group of filledRows(source)) {
      const below = group.filter(({ number }) => number > headerRow);
      below.forEach(refuseBroken);
      const leads = below
        .map(({ number, cells }) => ({
          number,
          cells,
          profile: profileIn(cells, linkColumn, header.length),
          optsOut: rowOptsOut(cells, fields) || spare.some((at) => isOptOutPhrase(cells[at] ?? '')),
        }))
        // Files that were pasted together repeat their header.
        .filter(({ cells, profile }) => profile !== null || !headings.has(signatureOf(cells)));
      if ((count += leads.length) > LIMITS.batchRows) throw tooManyRows();
      yield leads;
    }
    if (count === 0) throw new LeadFileError('The CSV file has a header but no rows below it.');
  }
  return { header, linkColumn, fields, rows };
}

async function* filledRows(source: RowSource): AsyncGenerator<SheetRow[]> {
  const isFilled = (cell: string): boolean => HAS_CONTENT.test(cell) && !CODE_FENCE.test(cell);
  for await (const group of source()) {
    yield group.filter(({ cells, isBroken }) => isBroken === true || cells.some(isFilled)).map(withLinks);
  }
}

/** The result is plain text, so a hyperlink's address joins its label. */
function withLinks(row: SheetRow): SheetRow {
  if (!row.links) return row;
  const cells = row.cells.map((label, column) => {
    const url = row.links?.[column] ?? label;
    return url === label ? label : `${label} (${url})`;
  });
  return { ...row, cells };
}

/** A comma that should have been quoted, as in `Ortiz, CPPM`, pushes the link to the right. */
function profileIn(cells: string[], linkColumn: number, width: number): LinkedInProfile | null {
  const extra = width > 0 ? Math.max(cells.findLastIndex(Boolean) + 1 - width, 0) : 0;
  return (
    parseLinkedInProfile(cells[linkColumn] ?? '') ??
    (extra ? parseLinkedInProfile(cells[linkColumn + extra] ?? '') : null)
  );
}

const signatureOf = (cells: string[]): string =>
  cells
    .map((cell) => cell.trim().toLowerCase())
    .filter(Boolean)
    .join('\n');

function refuseBroken({ number, isBroken }: SheetRow): void {
  if (isBroken)
    throw new LeadFileError(BATCH_MESSAGES.parseError, `Row ${number} has a quote (") that is never closed.`);
}

function tooManyRows(): LeadFileError {
  const message = `A batch can have at most ${countOf(LIMITS.batchRows, 'row')}.`;
  return new LeadFileError(message, 'Split the file into smaller ones.', true);
}
