import { buffer } from 'node:stream/consumers';
import type { User } from '@sourcedesk/contracts';
import { fillingsOf } from '../../platform/feature';
import { findFile, readFile } from '../../platform/files/file-store';
import type { Services } from '../../platform/services';
import { loadPersonDetails } from './load-person-details';
import { requireRecord } from './records/load-records';
import { exportRows } from './references/export-rows';
import { outgoingCopyOf } from './resume-files/outgoing-copy';

/** All that is held on one person, for handing to them. Possible duplicates are left out: they are other people. */
export async function collectPersonData(services: Services, id: number, admin: User): Promise<object> {
  const { db } = services;
  const { possibleDuplicates, resumes, notes, ...details } = await loadPersonDetails(services, id, admin, {
    reveal: true,
  });
  const record = await requireRecord(db, id);
  const { sightings } = record;
  const elsewhere = await Promise.all(
    fillingsOf(services, 'personData').map(async (data) => data.describe?.(db, record, admin)),
  );

  return {
    exportedAt: new Date().toISOString(),
    ...details,
    notes: notes.map(({ canDelete, ...note }) => note),
    ...(await exportRows(db, services, id)),
    ...Object.fromEntries(elsewhere.flatMap((parts) => Object.entries(parts ?? {}))),
    sightings: sightings.map(({ seenAt, details }) => ({ seenAt, ...details })),
    resumes: await Promise.all(
      resumes.map(async ({ path, keptOriginal, ...resume }) => ({
        ...resume,
        text: sightings.find(({ resumeFileId }) => resumeFileId === resume.fileId)?.resumeText,
        ...(await contentOf(services, resume.fileId)),
      })),
    ),
  };
}

async function contentOf(
  services: Services,
  fileId: string,
): Promise<{ contentType: string; base64: string; text?: string } | undefined> {
  const { db } = services;
  const copy = await outgoingCopyOf(services, fileId);
  if (copy)
    return { contentType: copy.contentType, base64: copy.content.toString('base64'), text: copy.text };
  const file = await findFile(db, fileId);
  return (
    file && { contentType: file.contentType, base64: (await buffer(readFile(db, file))).toString('base64') }
  );
}
