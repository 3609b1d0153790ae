import { sql } from 'kysely';
import type { StandIn } from '../../../platform/files/file-routes';
import type { Services } from '../../../platform/services';
import { findByHash } from '../erasing/find-by-hash';
import { PARSER_VERSION } from '../records/parser-version';
import { asTextFile, cleanedCopyOf } from './cleaned-copies';

/** The cleaned copy, also of a resume that an upgrade has yet to reread, which is when its stored text is screened. */
export async function outgoingCopyOf(
  { db, secretKey }: Pick<Services, 'db' | 'secretKey'>,
  fileId: string,
): Promise<(StandIn & { text: string }) | undefined> {
  const copy = await cleanedCopyOf(db, fileId);
  const { rows } = await sql<{ name: string; text: string; subject: string }>`
    select files.name, resume_text as text, people.name as subject
    from sightings join files on files.id = sightings.resume_file_id join people on people.id = person_id
    where files.id = ${fileId} and parser_version < ${PARSER_VERSION} and resume_text is not null and not is_sample
  `.execute(db);
  const [unread] = rows;
  const [mentions] = await findByHash(db, secretKey, rows, false);
  if (!unread || !mentions) return copy;
  const before = copy?.text ?? unread.text;
  const text = mentions.redact(before);
  if (text === before) return copy;
  const file = asTextFile(unread.name, text);
  return { ...file, name: mentions.redact(copy?.name ?? file.name), text };
}
