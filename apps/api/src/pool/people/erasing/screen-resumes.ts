// A resume that is read after an erasure can name the person as a referee, whose contacts no parsed field has.
import type { Db } from '../../../platform/database/schema';
import type { SecretKey } from '../../../platform/environment/secret-key';
import type { NewSighting } from '../merging/new-sighting';
import { findByHash } from './find-by-hash';
import { ERASED_TEXT, type Mentions } from './mentions';
import { redactDetails } from './redact-details';

const WARNING = 'This resume names someone who was erased, so a cleaned copy is handed out in its place.';

/** The same sightings, in order, with erased people out of their resumes' text. A name alone has no hash, and stays. */
export async function screenResumes(
  db: Db,
  secretKey: SecretKey,
  offered: NewSighting[],
  isSample: boolean,
): Promise<NewSighting[]> {
  const newSightings = offered.map(withoutFalseMarks);
  const texts = newSightings.map(({ resume, details }) => ({
    text: resume?.text ?? '',
    subject: details.name?.name,
  }));
  const found = await findByHash(db, secretKey, texts, isSample);
  return newSightings.map((each, at) => (found[at] ? redacted(each, found[at]) : each));
}

/** The mark decides that a file is held back, so a file must not bring its own. */
function withoutFalseMarks(newSighting: NewSighting): NewSighting {
  const { resume } = newSighting;
  if (!resume?.text.includes(ERASED_TEXT)) return newSighting;
  return { ...newSighting, resume: { ...resume, text: resume.text.replaceAll(ERASED_TEXT, '(erased)') } };
}

function redacted(newSighting: NewSighting, mentions: Mentions): NewSighting {
  const { resume, warnings } = newSighting;
  const text = mentions.redact(resume?.text ?? '');
  if (!resume || text === resume.text) return newSighting;
  return {
    ...newSighting,
    details: redactDetails(newSighting.details, mentions),
    warnings: [...warnings, WARNING],
    resume: { ...resume, text, name: mentions.redact(resume.name) },
  };
}
