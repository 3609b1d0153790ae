import { saveFile } from '@sourcedesk/api-client';
import { writeCsvTable, type CsvTable } from '@sourcedesk/contracts';

/** Without it Excel reads UTF-8 as the machine's legacy encoding. */
const BOM = '\uFEFF';

/** No cell of it can run as a formula, whichever service the rows came from. */
export const csvOf = (table: CsvTable): string => `${writeCsvTable(table)}\r\n`;

export function saveCsv(table: CsvTable, fileName: string): void {
  saveFile(new Blob([BOM, csvOf(table)], { type: 'text/csv;charset=utf-8' }), fileName);
}
