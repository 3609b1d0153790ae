import { isUtf8 } from 'node:buffer';
import { detectEncoding, LONGEST_RECORD } from '@sourcedesk/contracts';
import iconv from 'iconv-lite';
import { UnreadableFile } from './unreadable-file';

/** Decodes a stream whose first bytes are `head`. */
export async function* decodeText(
  chunks: AsyncIterable<Buffer> | Buffer[],
  head: Buffer,
): AsyncGenerator<string> {
  const encoding = detectEncoding(head);
  if (encoding === 'utf-8') refuseOtherCodePages(head);
  const decoder = encoding === 'utf-8' ? singleByteDecoder() : iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/**
 * Each line is UTF-8 if it can be, and else Windows-1252. So the first accent may come anywhere in a file,
 * and a file pasted together from both reads correctly.
 */
function singleByteDecoder(): { write(chunk: Buffer): string; end(): string } {
  let pending = Buffer.alloc(0);
  return {
    write(chunk) {
      const bytes = Buffer.concat([pending, chunk]);
      const wholeLines = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
      const end = bytes.length - wholeLines > LONGEST_RECORD ? bytes.length : wholeLines;
      pending = bytes.subarray(end);
      return decodeLines(bytes.subarray(0, end));
    },
    end: () => decodeLines(pending),
  };
}

function decodeLines(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const lineBytes = Buffer.from(line, 'latin1');
    return isUtf8(lineBytes) ? lineBytes.toString() : iconv.decode(lineBytes, 'windows-1252');
  });
}

/** Western accents stand among plain letters. Whole words of them are Cyrillic, Greek or CJK in some code page. */
function refuseOtherCodePages(head: Buffer): void {
  const wholeLines = head
    .toString('latin1')
    .split(/[\r\n]/)
    .slice(0, -1);
  const legacy = wholeLines.filter((line) => !isUtf8(Buffer.from(line, 'latin1'))).join('\n');
  const count = (pattern: RegExp): number => legacy.match(pattern)?.join('').length ?? 0;
  if (count(/[\x80-\xff]{4,}/g) > count(/[\x80-\xff]/g) / 2) {
    throw new UnreadableFile(
      'The text is in an encoding that cannot be told for sure. Save it as "CSV UTF-8" or .xlsx and try again.',
    );
  }
}
