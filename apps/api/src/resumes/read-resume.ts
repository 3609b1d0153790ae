import { LIMITS } from '@sourcedesk/contracts';
import type { PersonDraft } from '../people/person-draft';
import { TextExtractor } from './extraction/text-extractor';
import { parseResume } from './parsing/parse-resume';
import { PROBLEMS } from './problems';

const extractor = new TextExtractor();

/** Includes word-processor formats that cannot be read, so that `readResume` gets to say what to do. */
export function isResumeName(name: string): boolean {
  return /\.(pdf|docx|txt|text|md|doc|rtf|odt|pages)$/i.test(name);
}

/** The type comes from the content, never from the name. A bad file gives a problem and does not throw. */
export async function readResume(
  name: string,
  content: Buffer,
): Promise<{ draft: PersonDraft } | { problem: string }> {
  if (content.length > LIMITS.resumeBytes) return { problem: PROBLEMS.tooLarge };

  const extracted = await extractor.extract(content);
  if ('problem' in extracted) return extracted;

  const person = parseResume(extracted.text);
  if (!describesSomeone(person)) return { problem: PROBLEMS.nobody };

  const text = extracted.text.columns.join('\n\n');
  return { draft: { ...person, resume: { name, contentType: extracted.contentType, content, text } } };
}

/** A name alone is not enough, since the title of any document can look like one. */
function describesSomeone(person: PersonDraft): boolean {
  const hasContact = [person.emails, person.phones, person.linkedinUrls].some((list) => list?.length);
  const hasCareer = [person.jobs, person.education, person.skills].some((list) => list?.length);
  return hasContact || (person.fullName !== undefined && hasCareer);
}
