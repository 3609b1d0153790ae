import { z } from 'zod';
import type { Db } from '../../../platform/database/schema';
import { findFile, type StoredFile } from '../../../platform/files/file-store';
import { HttpError } from '../../../platform/http/http-error';
import { cleanedCopyOf } from './cleaned-copies';

export const ORIGINAL_PATH = '/api/resumes/:id/original';
export const OriginalParams = z.object({ id: z.uuid().describe("The resume's `fileId`") });

export async function requireKept(db: Db, fileId: string): Promise<{ file: StoredFile; personId: number }> {
  const copy = await cleanedCopyOf(db, fileId);
  const file = await findFile(db, fileId);
  if (!file || !copy?.isOriginalKept)
    throw new HttpError(
      404,
      'No original is kept for this resume. It may have been deleted or released already.',
    );
  return { file, personId: copy.personId };
}
