import { detectEncoding } from '@sourcedesk/contracts';

/** Workbooks, old and new, and PDFs, which people rename to get past the file picker. */
const OTHER_FORMAT = /^(?:PK\p{Cc}{2}|ÐÏ\p{Cc}à|%PDF-)/u;

/** A file's text, without its byte order mark. Throws if it is not text that a browser can read. */
export function decodeCsv(bytes: Uint8Array): string {
  if (OTHER_FORMAT.test(String.fromCharCode(...bytes.subarray(0, 5)))) {
    throw new Error('it is a workbook or a document, whatever its name. Save it as CSV and try again.');
  }
  const encoding = detectEncoding(bytes);
  if (encoding.startsWith('utf-32'))
    throw new Error('it is in UTF-32. Save it as "CSV UTF-8" and try again.');
  if (encoding !== 'utf-8') return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes).replace(/^ï»¿/, '');
  }
}
