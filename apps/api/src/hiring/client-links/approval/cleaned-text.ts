// A person's own prose after redaction, as lines that a recruiter can approve or strike.
import type { TextLine, TextSection } from '@sourcedesk/contracts';
import type { Db } from '../../../platform/database/schema';
import type { SecretKey } from '../../../platform/environment/secret-key';
import { cleanResume } from '../redaction/clean-resume';
import { isOnlyRemoved } from '../redaction/redactor';
import type { Subject } from '../subjects';

const MOST_RESUME_CHARACTERS = 60_000;

/** After a line break or a sentence. The parts keep their spacing, so that they join up again. */
const SUMMARY_BREAK = /(?<=\n)(?!\n)|(?<=[.!?] )(?=[\p{Lu}[])/u;

const closeUp = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The id is keyed, so that what is stored cannot confirm a guess at a line. */
const lineOf = (secretKey: SecretKey, text: string): TextLine => ({
  id: secretKey.sign('approved line', closeUp(text)).slice(0, 12),
  text,
});

/** Empty unless the file is this person's. */
export async function loadResumeLines(
  { db, secretKey }: { db: Db; secretKey: SecretKey },
  { person, redact }: Subject,
  fileId: string | null,
): Promise<TextSection[]> {
  if (!fileId) return [];
  const stored = await db
    .selectFrom('sightings')
    .select((eb) => eb.fn<string | null>('left', ['resumeText', eb.lit(MOST_RESUME_CHARACTERS)]).as('text'))
    .where((eb) => eb.and({ personId: person.id, resumeFileId: fileId }))
    .limit(1)
    .executeTakeFirst();
  return cleanResume(stored?.text ?? '', person.name, redact).map(({ heading, lines }) => ({
    heading: heading ? lineOf(secretKey, heading) : null,
    lines: lines.map((line) => lineOf(secretKey, line)),
  }));
}

/** A summary that was read from the resume is made of the resume's lines, so that striking one takes it out of both. */
export function summaryLines(
  secretKey: SecretKey,
  { redact }: Subject,
  summary: string | null,
  resume: TextSection[],
): TextLine[] {
  const redacted = redact(summary ?? '');
  if (isOnlyRemoved(redacted)) return [];
  const parts = partsFrom(resume, redacted) ?? redacted.split(SUMMARY_BREAK);
  return parts.filter((part) => part.trim()).map((part) => lineOf(secretKey, part));
}

function partsFrom(resume: TextSection[], summary: string): string[] | undefined {
  const lines = resume.flatMap((section) => section.lines).map(({ text }) => `${closeUp(text)} `);
  const parts: string[] = [];
  let rest = `${closeUp(summary)} `;
  while (rest) {
    // The longest, since a line such as their title can also begin the summary.
    const [part] = lines.filter((line) => rest.startsWith(line)).sort((a, b) => b.length - a.length);
    if (!part) return undefined;
    parts.push(part);
    rest = rest.slice(part.length);
  }
  return parts;
}
