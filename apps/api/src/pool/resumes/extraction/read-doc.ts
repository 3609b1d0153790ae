import { UnreadableResume } from '../problems';
import type { ResumeText } from '../resume-text';
import { withoutRepeats } from './document-tree';
import { linkTarget } from './link-target';

/* eslint-disable no-control-regex -- Word marks a field's start, result and end with control characters. */
const LINK_FIELD = /\x13( {0,9}HYPERLINK[^\x13-\x15]{1,2000})\x14[^\x13-\x15]{0,2000}\x15/g;
const KEPT_LINK = /\x10([^\x10-\x12]*)\x11([^\x10-\x12]*)\x12/g;
const KEPT_MARK = /[\x10-\x12]/g;
/* eslint-enable no-control-regex */

/** Word 97 to 2003. Only the text is known, without sizes. */
export async function readDoc(content: Buffer): Promise<ResumeText> {
  const { default: WordExtractor } = await import('word-extractor');
  const document = await new WordExtractor().extract(keepingLinks(content)).catch(() => {
    throw new UnreadableResume('oldWord');
  });
  const header = withoutRepeats(
    `${document.getHeaders({ includeFooters: false })}\n${document.getTextboxes({ includeBody: false })}`,
  );
  const boxes = document.getTextboxes({ includeHeadersAndFooters: false });
  return {
    columns: [`${header}\n${document.getBody()}`, boxes, withoutRepeats(document.getFooters())].map(mend),
  };
}

/** The library drops a field's instruction, so links get marks that it does not know. No text changes place. */
function keepingLinks(content: Buffer): Buffer {
  const copy = Buffer.from(content);
  for (const [encoding, width] of [
    ['latin1', 1],
    ['utf16le', 2],
  ] as const) {
    for (const { 0: field, 1: instruction = '', index } of content.toString(encoding).matchAll(LINK_FIELD)) {
      copy[index * width] = 0x10;
      copy[(index + 1 + instruction.length) * width] = 0x11;
      copy[(index + field.length - 1) * width] = 0x12;
    }
  }
  return copy;
}

function withTarget(_link: string, instruction: string, label: string): string {
  const target = linkTarget(/HYPERLINK\s+"?([^"\s]+)/.exec(instruction)?.[1] ?? '', label);
  return target ? `${label}\t${target}\t` : label;
}

function mend(text: string): string {
  return (
    text
      .replace(KEPT_LINK, withTarget)
      .replace(KEPT_MARK, '')
      // The library writes this word for an optional hyphen, and passes on Word's mark for one that does not break.
      .replace(/(?<=\p{L})undefined(?=\p{L})/gu, '')
      .replaceAll('\u001e', '-')
  );
}
