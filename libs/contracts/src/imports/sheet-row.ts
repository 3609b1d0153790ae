import type { TextRecord } from './record-splitter';

/** A row as it stands in the file, empty or not. */
export interface SheetRow {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  cells: string[];
  /** Where a cell is a hyperlink, its address, by column. */
  links?: Record<number, string>;
  /** A quote is not closed, so the values cannot be told apart and `cells` is empty. */
  isBroken?: boolean;
}

/** Around a table that was copied from a chat or a wiki. */
export const CODE_FENCE = /^```\w*$/;

/** Also matches what is escaped already, so that `unescapeFormula` gives back exactly what was written. */
export const FORMULA_START = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}

/** The address and the label of a `HYPERLINK("…", "…")` formula. */
export function readHyperlinkFormula(formula: string): { url: string; label: string } | undefined {
  const [, url, label] = /^=?HYPERLINK\(\s*"([^"]+)"\s*(?:[,;]\s*"([^"]*)"\s*\)$|[,;)])/i.exec(formula) ?? [];
  return url === undefined ? undefined : { url, label: label ?? url };
}

/** A record of delimited text, with the values that a spreadsheet would show. */
export function toSheetRow({ cells, isBroken }: TextRecord, number: number): SheetRow {
  const row: SheetRow = { number, cells, isBroken };
  cells.forEach((cell, column) => {
    const link = cell.startsWith('=') ? readHyperlinkFormula(cell) : undefined;
    if (link) (row.links ??= {})[column] = link.url;
    // ="0123" is how exports keep a spreadsheet from dropping the zero.
    cells[column] = link?.label ?? /^="([^"]*)"$/.exec(cell)?.[1] ?? unescapeFormula(cell);
  });
  return row;
}
