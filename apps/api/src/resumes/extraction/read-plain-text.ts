import { isUtf8 } from 'node:buffer';
import { detectEncoding } from '@sourcedesk/contracts';
import { analyse } from 'chardet';
import { decode, encodingExists } from 'iconv-lite';
import { UnreadableResume } from '../problems';
import type { ResumeText } from '../resume-text';

const SAMPLE_BYTES = 16_384;
const MAX_CONTROL_SHARE = 0.03;

export function readPlainText(content: Buffer): ResumeText {
  const text = decode(content, encodingOf(content));
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/(?![\s\0])[\p{Cc}\p{Cn}\ufffd]/gu) ?? [];
  if (controls.length > sample.length * MAX_CONTROL_SHARE) throw new UnreadableResume('unsupported');
  return { columns: [text] };
}

function encodingOf(content: Buffer): string {
  const unicode = detectEncoding(content);
  if (unicode !== 'utf-8' || isUtf8(content)) return unicode;

  const sample = content.subarray(0, SAMPLE_BYTES);
  // Statistics misjudge Western text with a few accents. Other scripts have whole words of high bytes.
  const isWestern = !/[\xc0-\xff]{4}|([\x81-\x9f][\x40-\xfc]){4}/.test(sample.toString('latin1'));
  const guess = isWestern ? undefined : analyse(sample).find(({ name }) => encodingExists(name));
  return guess?.name ?? 'windows-1252';
}
