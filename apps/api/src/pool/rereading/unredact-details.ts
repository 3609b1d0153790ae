import { escapeRegExp } from '../people/erasing/mention-patterns';
import { ERASED_TEXT } from '../people/erasing/mentions';
import { FREE_TEXTS } from '../people/erasing/redact-details';
import type { Details } from '../people/records/person-record';

/** The value in a new reading that differs from a stored one only where that was erased. */
function unredact<Text extends string | null>(
  stored: Text,
  read: (string | null | undefined)[],
): Text | string {
  if (!stored?.includes(ERASED_TEXT)) return stored;
  const pattern = new RegExp(`^${stored.split(ERASED_TEXT).map(escapeRegExp).join('.{1,100}')}$`, 's');
  return read.find((value) => value && pattern.test(value)) ?? stored;
}

/** Undoes `redactDetails` as far as the resume can. A board's own field that the resume lacks stays as it is. */
export function unredactDetails(stored: Details, read: Details, editedFields: string[]): Details {
  const details = { ...stored };
  for (const field of FREE_TEXTS) {
    const value = stored[field];
    if (value && !editedFields.includes(field)) details[field] = unredact(value, [read[field]]);
  }
  const { jobs = [], education = [] } = read;
  details.jobs &&= details.jobs.map((job) => {
    const same = jobs.filter(({ start }) => start === job.start);
    return {
      ...job,
      title: unredact(
        job.title,
        same.map(({ title }) => title),
      ),
      employer: unredact(
        job.employer,
        same.map(({ employer }) => employer),
      ),
    };
  });
  details.education &&= details.education.map((each, at) => ({
    school: unredact(each.school, [education[at]?.school]),
    degree: unredact(each.degree, [education[at]?.degree]),
  }));
  return details;
}
