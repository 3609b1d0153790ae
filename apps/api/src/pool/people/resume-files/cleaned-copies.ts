// Nothing marks a file: its stored text decides each time, so a merge, a restore or a lifted flag needs no step here.
import { cleanedCopyName, type CleanedReason } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/schema';
import type { StandIn } from '../../../platform/files/file-routes';
import { ERASED_TEXT } from '../erasing/mentions';
import { withheldAmong } from '../opt-outs/contact-states';
import { WITHHELD } from '../opt-outs/withhold-text';
import { contactsIn, keysOfWritten, replaceContacts } from '../records/contacts-in-text';

/** Clients get it too, so it does not say why. */
const NOTE = "Cleaned copy: the text of this resume, without another person's details.";

export interface CleanedCopy extends StandIn {
  reason: CleanedReason;
  text: string;
  personId: number;
  /** The stored file still names someone who was erased. Deleting it leaves an empty file. */
  isOriginalKept: boolean;
}

interface StoredResume {
  id: string;
  name: string;
  size: number;
  personId: number;
  text: string;
  /** A flagged person's resume goes only to an admin, who is there to see these. */
  revealedKeys: string[];
}

export const asTextFile = (name: string, text: string): StandIn => ({
  name: cleanedCopyName(name),
  contentType: 'text/plain; charset=utf-8',
  content: Buffer.from(`${NOTE}\n\n${text}\n`),
});

/** What goes out in place of those files that name someone erased, or have a withheld contact. */
export async function cleanedCopiesOf(db: Db, fileIds: string[]): Promise<Map<string, CleanedCopy>> {
  const resumes = await loadStored(db, fileIds);
  const withheld = await withheldAmong(
    db,
    resumes.flatMap(({ name, text }) => [name, text].flatMap(contactsIn)).flatMap(keysOfWritten),
  );
  const copies = new Map<string, CleanedCopy>();
  for (const { id, name, size, personId, text: stored, revealedKeys } of resumes) {
    const isHidden = (key: string): boolean => withheld.has(key) && !revealedKeys.includes(key);
    const withhold = (text: string): string =>
      withheld.size === 0
        ? text
        : replaceContacts(text, (each) => (keysOfWritten(each).some(isHidden) ? WITHHELD : each.written));
    const [text, isErased] = [withhold(stored), stored.includes(ERASED_TEXT)];
    if (!isErased && text === stored) continue;
    copies.set(id, {
      ...asTextFile(withhold(name), text),
      reason: isErased ? 'erased' : 'withheld',
      text,
      personId,
      isOriginalKept: isErased && size > 0,
    });
  }
  return copies;
}

export async function cleanedCopyOf(db: Db, fileId: string): Promise<CleanedCopy | undefined> {
  return (await cleanedCopiesOf(db, [fileId])).get(fileId);
}

async function loadStored(db: Db, fileIds: string[]): Promise<StoredResume[]> {
  if (fileIds.length === 0) return [];
  const { rows } = await sql<StoredResume>`
    select files.id, files.name, size, person_id, resume_text as text,
      array(select key from contact_points where person_id = people.id and people.do_not_contact) as revealed_keys
    from sightings join files on files.id = sightings.resume_file_id join people on people.id = person_id
    where sightings.resume_file_id = any(${fileIds}::uuid[]) and resume_text is not null
  `.execute(db);
  return rows;
}
