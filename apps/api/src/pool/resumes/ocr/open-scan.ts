import { join } from 'node:path';
import { fileTypeFromBuffer } from 'file-type/core';
import { PDFParse } from 'pdf-parse';
import sharp, { type Sharp } from 'sharp';
import { binaryKindOf } from '../../../platform/files/file-kind';
import { hasPdfSignature } from '../extraction/detect-format';
import { flawOf, readPages, type PageText } from '../extraction/read-pdf';
import { unpackParts } from '../extraction/unpack-parts';
import { UnreadableResume } from '../problems';
import { folderOf } from './recogniser';
import { SCAN_LIMITS } from './scan-limits';

/** A page has its text already, or is a picture, which is decoded only when asked for. */
export type ScanPage = PageText | { draw: () => Promise<Sharp> };

const MAX_PIXELS = SCAN_LIMITS.megapixels * 1e6;
/** No page is legible whose longer side has fewer. */
const LEAST_PIXELS = 500;
const READABLE = /^image\/(?:jpeg|a?png|tiff|webp|gif|avif)$/;
const PICTURE_IN_DOCUMENT = /^(?:word\/media|Pictures)\/.*\.(?:jpe?g|png|tiff?|gif|webp)$/i;

/** The pages of a picture, a PDF, or a document that pictures were pasted into. */
export async function openScan(content: Buffer): Promise<{ pages: ScanPage[]; contentType: string }> {
  const kind = await binaryKindOf(content);
  if (!kind && hasPdfSignature(content))
    return { pages: await pagesOfPdf(content), contentType: 'application/pdf' };
  const contentType = (await fileTypeFromBuffer(content))?.mime ?? 'application/octet-stream';
  if (kind === 'zip') return { pages: await pagesOfDocument(content), contentType };
  if (kind !== 'picture') throw new UnreadableResume('scanned');
  if (!READABLE.test(contentType)) throw new UnreadableResume('pictureFormat');
  return { pages: await pagesOfPicture(content), contentType };
}

async function pagesOfPicture(content: Buffer): Promise<ScanPage[]> {
  const { width, height, format, pages = 1 } = await sharp(content, { limitInputPixels: false }).metadata();
  if (width * height > MAX_PIXELS) throw new UnreadableResume('tooManyPixels');
  if (Math.max(width, height) < LEAST_PIXELS) return [];
  // The frames of an animation are not pages.
  return Array.from({ length: format === 'tiff' ? pages : 1 }, (_, page) => ({
    draw: () => Promise.resolve(sharp(content, { page, limitInputPixels: MAX_PIXELS, failOn: 'error' })),
  }));
}

async function pagesOfDocument(content: Buffer): Promise<ScanPage[]> {
  const pictures = [...(await unpackParts(content))]
    .filter(([path]) => PICTURE_IN_DOCUMENT.test(path))
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return (await Promise.all(pictures.map(([, picture]) => pagesOfPicture(picture)))).flat();
}

async function pagesOfPdf(content: Buffer): Promise<ScanPage[]> {
  const pages = await readPages(content);
  const hasUsableText = !flawOf(pages.map(({ rows }) => rows));
  return pages.map(({ rows, isByOcr, isScanned, shape }, index) =>
    hasUsableText && !isScanned ? { rows, isByOcr } : { draw: () => drawPdfPage(content, index + 1, shape) },
  );
}

async function drawPdfPage(content: Buffer, number: number, shape: number): Promise<Sharp> {
  const pdfjs = folderOf('pdfjs-dist');
  const parser = new PDFParse({
    data: content,
    isEvalSupported: false,
    maxImageSize: MAX_PIXELS,
    // Scanners' JPEG 2000 is decoded by WebAssembly.
    wasmUrl: `${join(pdfjs, 'wasm')}/`,
    standardFontDataUrl: `${join(pdfjs, 'standard_fonts')}/`,
  });
  try {
    const { pages } = await parser.getScreenshot({
      partial: [number],
      desiredWidth: SCAN_LIMITS.pagePixels * Math.min(shape, 1),
      imageDataUrl: false,
    });
    return sharp(pages[0]?.data);
  } finally {
    await parser.destroy();
  }
}
