import { foldText, type ReviewCandidate } from '@sourcedesk/contracts';
import { isProse, splitItems } from '../../../pool/resumes/parsing/lines';
import { splitSections, type Section } from '../../../pool/resumes/parsing/sections';
import { anyWord, wordCount } from '../../../pool/resumes/parsing/words';
import { REMOVED } from './known';
import { withoutLabels } from './labelled-values';
import { withPrivateHeadings } from './private-headings';
import { isOnlyRemoved, type Redact } from './redactor';

const CONTACT_LABEL = new RegExp(
  anyWord('linkedin github twitter web(?:site)? portfolio blog home work id no number [emptcw]'),
  'giu',
);

/** An item of its own under the name, unlike "20 ans d'expérience". */
const AGE =
  /(?<=^|[\t,|•·–-] ?)(?:(?:age|âge|alter|edad|idade) ?: ?\d\d(?: \p{L}+)?|\d\d (?:ans|a[ñn]os|jahre(?: alt)?|years old))(?=$| ?[\t,|•·–-])/iu;

/** A summary without a heading can follow the contacts. */
const LEAST_SUMMARY_WORDS = 12;

/** A resume's text by section, without contacts, pay, referees and personal details. */
export function cleanResume(text: string, name: string, redact: Redact): ReviewCandidate['resume'] {
  // Redacted first, since a pay heading and its value, or the halves of an address, can fall in two sections.
  const redacted = redact(text);
  const checked = new Set(redacted.split('\n'));
  // Splitting tidies lines, and closing up letter-spacing can bring an address to light.
  const recheck = (line: string): string => (checked.has(line) ? line : redact(line));
  return splitSections(withPrivateHeadings(redacted))
    .map((section) => ({
      heading: isPrivate(section) ? '' : section.heading.replace(/:$/, ''),
      lines: linesOf({ ...section, lines: section.lines.map(recheck) }, name),
    }))
    .filter(({ lines }) => lines.length > 0);
}

const isPrivate = ({ kind }: Section): boolean => kind === 'contact' || kind === 'references';

const isSummary = (line: string): boolean =>
  wordCount(line) >= LEAST_SUMMARY_WORDS && !line.includes(REMOVED);

function linesOf(section: Section, name: string): string[] {
  return section.lines
    .filter((line) => !isPrivate(section) || (section.kind === 'contact' && isSummary(line)))
    .map((line) => (section.kind === 'top' ? withoutRemovedItems(line.replace(AGE, REMOVED)) : line))
    .filter((line) => !isLeftover(line) && foldText(line) !== foldText(name));
}

/** Nothing but the labels of what was removed, if even that. */
function isLeftover(text: string): boolean {
  return isOnlyRemoved(text.includes(REMOVED) ? withoutLabels(text).replace(CONTACT_LABEL, '') : text);
}

/** The lines under the name would otherwise be a row of markers. */
function withoutRemovedItems(line: string): string {
  if (!line.includes(REMOVED) || isProse(line)) return line;
  // Splitting would trim the marker's brackets.
  return splitItems(line.replaceAll(REMOVED, '\0'))
    .map((item) => item.replaceAll('\0', REMOVED))
    .filter((item) => !isLeftover(item + REMOVED))
    .join(' · ');
}
