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

/** One grid of cells: a text file, or a sheet of a workbook. */
export interface Sheet {
  /** Null for a text file on its own. */
  name: string | null;
  /** In text, a separator that should have been quoted moves later values into the wrong columns. */
  isText: boolean;
  isHidden?: boolean;
  /** Reads from the top each time, in small groups. */
  rows(): AsyncIterable<SheetRow[]>;
  /** How many rows hold a value, where that is much quicker to learn than the rows themselves. */
  countFilledRows?(): Promise<number>;
}

/** The address and the label of a `HYPERLINK("…", "…")` formula. */
export function readHyperlinkFormula(formula: string): { url: string; label: string } | undefined {
  const [, url, label] = /^=?HYPERLINK\(\s*"([^"]+)"\s*(?:[,;]\s*"([^"]*)"\s*\)$|[,;)])/i.exec(formula) ?? [];
  return url === undefined ? undefined : { url, label: label ?? url };
}
