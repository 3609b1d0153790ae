import {
  isOptOutPhrase,
  isProfileLink,
  normaliseEmail,
  readOptOut,
  spareColumns,
  type ColumnFields,
  type ImportField,
} from '@sourcedesk/contracts';
import type { Table } from '../../../platform/spreadsheets/open-table';
import type { TableRow } from '../../../platform/spreadsheets/table-body';
import type { ImportItem } from '../import-item';
import { detectFields } from '../inspect-upload';
import { factReaders, type CellReader } from './fact-cells';
import { fileCountries } from './file-countries';
import { dateOrderOf, type DateOrder } from '../../../platform/spreadsheets/read-date';
import { rowToDraft } from './row-to-draft';

const FLAWS = {
  'broken-quote':
    'A quotation mark in this row is never closed, so its values cannot be told apart. Correct it in the original file.',
  'extra-values':
    'The row has more values than the header has columns, probably from a separator that needs quotes around it.',
  'other-header':
    'This row belongs to a second table with other columns. Import that table as a file of its own.',
};
const NOT_A_PERSON = 'The row looks like a heading, a total or a note, not a person.';
const FICTIONAL = 'The row is marked Fictional. Sample people are never imported as real ones.';

/** The rows of a table as people, after the first `rowsDone`. */
export async function* tableItems(
  table: Table,
  fields: ColumnFields,
  rowsDone: number,
  companyCountry: string,
): AsyncGenerator<ImportItem> {
  const dateOrder = dateOrderOf(table.sample.map(({ cells }) => cells[fields.indexOf('activeAt')] ?? ''));
  const countries = await fileCountries(table, fields, companyCountry);
  const readers = factReaders(table, fields);
  const spare = spareColumns(table.header, detectFields(table)).filter((at) => !fields[at]);
  let position = 0;
  for await (const row of table.rows()) {
    if (position++ < rowsDone) continue;
    const item = toItem(row, fields, dateOrder, readers);
    if ('draft' in item) {
      item.draft.fileCountries = countries;
      item.draft.doNotContact ||= spare.some((at) => isOptOutPhrase(row.cells[at] ?? ''));
    }
    yield item;
  }
}

function toItem(
  tableRow: TableRow,
  fields: ColumnFields,
  dateOrder: DateOrder,
  readers: (CellReader | undefined)[],
): ImportItem {
  const { number: row, flaw, links } = tableRow;
  const trusted = flaw ? columnsInPlace(tableRow, fields) : fields.length;
  if (flaw && trusted === 0) return { row, cells: [], problem: FLAWS[flaw] };

  // From here on, nothing sees a column that is not mapped.
  const mappedFields = fields.filter(Boolean);
  const cells: string[] = [];
  fields.forEach((field, at) => {
    if (!field) return;
    const cell = at < trusted ? valueOf(tableRow.cells[at] ?? '', links?.[at], field) : '';
    cells.push(cell && (readers[at]?.(cell) ?? cell));
  });
  if (isRemark(tableRow.cells, fields)) return { row, cells, problem: NOT_A_PERSON };
  if (/^yes$/i.test(cells[mappedFields.indexOf('isSample')] ?? '')) return { row, cells, problem: FICTIONAL };

  const { draft, tags, warnings } = rowToDraft(cells, mappedFields, dateOrder);
  const nameLink = links?.[fields.findIndex((field) => field === 'fullName' || field === 'firstName')];
  if (nameLink && isProfileLink(nameLink)) draft.linkedinUrls?.push(nameLink);
  // An opt-out in words is one wherever it has moved to.
  if (flaw) draft.doNotContact ||= tableRow.cells.slice(trusted).some((cell) => readOptOut(cell, 'status'));
  if (flaw) warnings.push(`${FLAWS[flaw]} Values that may have moved were left out.`);
  return { row, cells, draft, tags, warnings };
}

/**
 * How many columns of a row with extra values are surely where they belong: those up to the last email or
 * profile link in its own column, and the one that starts after it. The rest might hold any column's values.
 */
function columnsInPlace({ cells, flaw }: TableRow, fields: ColumnFields): number {
  if (flaw !== 'extra-values') return 0;
  const anchor = cells.findLastIndex(
    (cell, at) =>
      (fields[at] === 'email' && normaliseEmail(cell) !== null) ||
      (fields[at] === 'linkedinUrl' && isProfileLink(cell)),
  );
  return anchor < 0 ? 0 : anchor + 2;
}

/** The text wins where it will do, since a spreadsheet keeps the old link when a cell is typed over. */
function valueOf(text: string, link: string | undefined, field: ImportField): string {
  // Of a status, only an opt-out is imported, so no other is kept with a problem row.
  if (field === 'status') return readOptOut(text, field) ? text : '';
  if (!link) return text;
  if (field === 'email') return text.includes('@') ? text : (normaliseEmail(link) ?? text);
  return (field === 'linkedinUrl' || field === 'website') && !isProfileLink(text) ? link : text;
}

/** A footer such as "Total: 42" has the first column to itself, which is usually the name's. */
function isRemark(cells: string[], fields: ColumnFields): boolean {
  const [first = '', ...rest] = cells;
  const filled = rest.filter(Boolean);
  if (!['fullName', 'firstName', 'lastName'].includes(fields[0] ?? '')) return false;
  if (/^(?:grand |sub)?totals?\b|^(?:sum|count|average):?$/i.test(first))
    return filled.every((cell) => /^[\d.,\s]{1,9}$/.test(cell));
  return filled.length === 0 && /[\d:©]|^#|^(?:end of|generated|exported|confidential)\b/i.test(first);
}
