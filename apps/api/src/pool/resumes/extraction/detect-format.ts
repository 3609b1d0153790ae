import { decodeText } from '../../../platform/files/decode-text';
import { binaryKindOf, OFFICE_STREAMS } from '../../../platform/files/file-kind';
import { textKindOf } from '../../../platform/files/text-kind';
import { FORMAT_BYTES } from '../../../platform/spreadsheets/file-format';
import { UnreadableResume } from '../problems';

export type ResumeFormat = 'pdf' | 'docx' | 'doc' | 'odt' | 'rtf' | 'html' | 'mht' | 'json' | 'text';

/** PDF readers accept other bytes before it. */
export const hasPdfSignature = (content: Buffer): boolean => content.subarray(0, 1024).includes('%PDF-');

/** Tells a file's format from its bytes, and throws for those that are known not to be readable. */
export async function detectFormat(content: Buffer): Promise<ResumeFormat> {
  const kind = await binaryKindOf(content);
  // A ZIP holds the names of its parts unpacked.
  if (kind === 'zip')
    return content.includes('META-INF/manifest.xml') || content.includes('mimetypeapplication/vnd.oasis')
      ? 'odt'
      : 'docx';
  if (kind === 'oldOffice') {
    if (content.includes(OFFICE_STREAMS.encrypted)) throw new UnreadableResume('encrypted');
    if (content.includes(OFFICE_STREAMS.outlookMail)) throw new UnreadableResume('outlookMail');
    return 'doc';
  }
  if (kind === 'picture') throw new UnreadableResume('scanned');
  if (hasPdfSignature(content)) return 'pdf';

  const start = decodeText(content.subarray(0, FORMAT_BYTES));
  const textKind = textKindOf(start);
  if (textKind === 'rtf' || textKind === 'mht' || textKind === 'json') return textKind;
  if (textKind === 'mail' || textKind === 'mbox') throw new UnreadableResume('mail');
  if (/<!doctype html|<(?:html|body)[\s>]/i.test(start)) return 'html';
  // Markdown can start with a tag too, but seldom ends with one.
  if (textKind === 'html')
    return />[\s\0]*$/.test(content.subarray(-64).toString('latin1')) ? 'html' : 'text';
  if (textKind) throw new UnreadableResume('unsupported');
  return 'text';
}
