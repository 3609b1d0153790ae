// The stored bytes of a resume that names someone who was erased.
import type { KeptOriginal } from '@sourcedesk/contracts';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import { askToReclaim } from '../../../platform/database/reclaiming/pending-reclaims';
import type { Trx } from '../../../platform/database/schema';
import { replaceContent } from '../../../platform/files/file-store';
import { ERASED_TEXT } from '../erasing/mentions';
import type { PersonDraft } from '../person-draft';
import type { Sighting } from '../records/person-record';
import { CLEANED_TYPE } from './cleaned-copies';

type Resume = NonNullable<PersonDraft['resume']>;

/** Any other format has a layout or pictures, which its text would lose. */
const isPlain = (contentType: string): boolean => contentType.startsWith('text/plain');

/** For a new resume, so that plain text which names them is never written. */
export function withoutPlainOriginal(resume: Resume): Resume {
  return isPlain(resume.contentType) && resume.text.includes(ERASED_TEXT)
    ? { ...resume, contentType: CLEANED_TYPE, content: Buffer.from(resume.text) }
    : resume;
}

/** The file keeps its id, and so its place on a client's link. Its sighting's id still tells a repeat. */
export async function discardOriginal(trx: Trx, fileId: string, text: string): Promise<void> {
  await replaceContent(trx, fileId, CLEANED_TYPE, Buffer.from(text));
  await askToReclaim(trx);
}

/** For sightings whose text has just changed. Gives the files that it would lose something to discard. */
export async function discardPlainOriginals(trx: Trx, sightings: Sighting[]): Promise<KeptOriginal[]> {
  const texts = new Map(
    sightings.flatMap(({ resumeFileId, resumeText }): [string, string][] =>
      resumeFileId && resumeText?.includes(ERASED_TEXT) ? [[resumeFileId, resumeText]] : [],
    ),
  );
  if (texts.size === 0) return [];
  const files = await trx
    .selectFrom('files')
    .innerJoin('sightings', 'sightings.resumeFileId', 'files.id')
    .innerJoin('people', 'people.id', 'personId')
    .select(['files.id as fileId', 'files.name as fileName', 'contentType', 'personId', 'people.name'])
    .where(isAnyOf('files.id', [...texts.keys()]))
    .orderBy('personId')
    .execute();
  const kept: KeptOriginal[] = [];
  for (const { contentType, ...file } of files) {
    const text = texts.get(file.fileId);
    if (text && isPlain(contentType)) await discardOriginal(trx, file.fileId, text);
    else kept.push(file);
  }
  return kept;
}
