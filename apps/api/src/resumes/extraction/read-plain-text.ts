import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import { decode, encodingExists } from 'iconv-lite';
import { UnreadableFile } from '../problems';
import type { ResumeText } from '../resume-text';

const SAMPLE_BYTES = 16_384;
const MAX_CONTROL_SHARE = 0.03;

export function readPlainText(content: Buffer): ResumeText {
  const text = decode(content, detectEncoding(content.subarray(0, SAMPLE_BYTES), isUtf8(content)));
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/(?![\s\0])[\p{Cc}\p{Cn}\ufffd]/gu) ?? [];
  if (controls.length > sample.length * MAX_CONTROL_SHARE) throw new UnreadableFile('unsupported');
  return { columns: [text] };
}

function detectEncoding(sample: Buffer, isValidUtf8: boolean): string {
  const bytes = sample.toString('latin1');
  if (bytes.startsWith('\xff\xfe\0\0') || bytes.startsWith('\0\0\xfe\xff')) return 'utf-32';
  // Without a byte-order mark, UTF-16 shows as a NUL beside each letter. The decoder finds the order.
  if (/^(\xff\xfe|\xfe\xff)|([a-z]\0){4}/i.test(bytes)) return 'utf-16';
  if (isValidUtf8) return 'utf-8';
  // Statistics misjudge Western text with a few accents. Other scripts have whole words of high bytes.
  if (!/[\xc0-\xff]{4}|([\x81-\x9f][\x40-\xfc]){4}/.test(bytes)) return 'windows-1252';
  return analyse(sample).find(({ name }) => encodingExists(name))?.name ?? 'windows-1252';
}
