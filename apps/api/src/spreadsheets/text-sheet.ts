import {
  detectSeparator,
  LONGEST_RECORD,
  RecordSplitter,
  type HeaderScorer,
  type TextRecord,
} from '@sourcedesk/contracts';
import { decodeText } from './decode-text';
import { headOf } from './file-content';
import { readHyperlinkFormula, type Sheet, type SheetRow } from './sheet';
import { UnreadableFile } from './unreadable-file';
import { BOM, unescapeFormula } from './write-csv';

const HEAD_BYTES = 64 * 1024;

/** CSV, TSV and the like, in any common encoding. `read` gives the bytes from the start on each call. */
export async function openTextSheet(
  name: string | null,
  read: () => AsyncIterable<Buffer>,
  scoreHeader: HeaderScorer,
): Promise<Sheet> {
  const head = await headOf(read(), HEAD_BYTES);
  let headText = '';
  for await (const text of decodeText([head], head)) headText += text;
  const bomLength = headText.startsWith(BOM) ? 1 : 0;
  const { separator, start } = detectSeparator(headText.slice(bomLength), scoreHeader);

  async function* rows(): AsyncGenerator<SheetRow[]> {
    const splitter = new RecordSplitter(separator);
    let [toSkip, number] = [bomLength + start, 0];
    const numbered = (records: TextRecord[]): SheetRow[] => records.map((record) => toRow(record, ++number));
    for await (const text of decodeText(read(), head)) {
      yield numbered(splitter.push(text.slice(toSkip)));
      toSkip = Math.max(toSkip - text.length, 0);
      if (splitter.pendingLength > 2 * LONGEST_RECORD) {
        throw new UnreadableFile(
          `Row ${number + 1} is over a million characters long, so this is not a table.`,
        );
      }
    }
    yield numbered(splitter.push('', true));
  }
  return { name, isText: true, rows };
}

function toRow({ cells, isBroken }: TextRecord, number: number): SheetRow {
  const row: SheetRow = { number, cells, isBroken };
  cells.forEach((cell, column) => {
    const link = cell.startsWith('=') ? readHyperlinkFormula(cell) : undefined;
    if (link) (row.links ??= {})[column] = link.url;
    // ="0123" is how exports keep a spreadsheet from dropping the zero.
    cells[column] = link?.label ?? /^="([^"]*)"$/.exec(cell)?.[1] ?? unescapeFormula(cell);
  });
  return row;
}
