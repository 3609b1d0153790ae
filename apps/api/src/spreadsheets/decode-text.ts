import { isUtf8 } from 'node:buffer';
import { LONGEST_RECORD } from '@sourcedesk/contracts';
import iconv from 'iconv-lite';
import { UnreadableFile } from './unreadable-file';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be';

const BYTE_ORDER_MARKS: [string, Encoding][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

/** `utf-8` stands for any text of single bytes: which one it is shows only line by line. */
export function detectEncoding(head: Buffer): Encoding {
  const start = head.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];

  // In UTF-16, separators, digits and Latin letters all have a zero byte, and on the same side.
  const sample = head.subarray(0, 512);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < sample.length / 8 || Math.min(even, odd) * 8 >= Math.max(even, odd))
    return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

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
