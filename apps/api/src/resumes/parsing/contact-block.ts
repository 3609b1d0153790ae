import { foldText } from '@sourcedesk/contracts';
import { findEmails } from './contact-details';
import { findDates } from './date-ranges';
import type { Section } from './sections';
import { anyWord } from './words';

const MAX_TOP_LINES = 25;
/** From such a label on, the details are someone else's. */
const THIRD_PARTY =
  /^\W*(?:references?|referees?|referred by|emergency contact|next of kin|submitted by|presented by|dear)\b|^(?:recruiter|supervisor|account manager)(?: name)?:/i;
const RELATIVE = anyWord('fathers? mothers? spouse husband wife guardian parents? [sdw]/o');

/** The lines in which people give their own details: the top of each column, and contact sections. */
export function contactLines(sections: Section[]): string[] {
  return sections.flatMap(({ kind, lines }) => {
    if (kind === 'top') return ownLines(until(lines.slice(0, MAX_TOP_LINES), startsCareer));
    const isPersonalProfile =
      kind === 'summary' && lines.some((line) => /date of birth|\bd\.?o\.?b\b/i.test(line));
    return kind === 'contact' || isPersonalProfile ? ownLines(lines) : [];
  });
}

/** Outside the contact block, only an address that spells the person's name is surely theirs. */
export function linesWithOwnEmail(sections: Section[], name: string): string[] {
  const words = foldText(name).match(/\p{L}{2,}/gu) ?? [];
  const isOwn = (email: string): boolean => {
    const mailbox = foldText(email.slice(0, email.indexOf('@')));
    return words.filter((word) => mailbox.includes(word)).length >= 2;
  };
  return sections
    .filter(({ kind }) => kind !== 'references')
    .flatMap(({ lines }) => lines)
    .filter((line) => {
      const emails = findEmails(line);
      return emails.length > 0 && emails.every(isOwn);
    });
}

function ownLines(lines: string[]): string[] {
  return until(lines, (line) => THIRD_PARTY.test(line)).map((line) => {
    const cut = line.search(RELATIVE);
    return cut === -1 ? line : line.slice(0, cut);
  });
}

/** In a resume without headings, the contact block ends at the first job. */
function startsCareer(line: string): boolean {
  return (
    line.length < 150 &&
    !/\d{3}\D{0,2}\d{3}/.test(line.replace(/(?:19|20)\d\d/g, '')) &&
    findDates(line)?.isRange === true
  );
}

function until(lines: string[], isEnd: (line: string) => boolean): string[] {
  const end = lines.findIndex(isEnd);
  return end === -1 ? lines : lines.slice(0, end);
}
