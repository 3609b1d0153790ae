// No rule can catch every handle or rate, so a client gets only the lines that a recruiter has approved.
import { wordsOf, type ReviewCandidate, type TextLine, type TextSection } from '@sourcedesk/contracts';
import { sql, type Selectable } from 'kysely';
import type { Db, Tables } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import type { Subject } from '../subjects';
import { loadResumeLines, summaryLines } from './cleaned-text';

type Pool = Pick<Services, 'db' | 'secretKey'>;

export type Approval = Pick<
  Selectable<Tables['submissions']>,
  'approvedFileId' | 'approvedLines' | 'struckLines'
>;

export interface ApprovedText extends Pick<ReviewCandidate, 'summary' | 'resume'> {
  /** Whether a field of the profile, such as a skill, stands only in lines that were struck. */
  isStruck: (field: string) => boolean;
}

/** The ids of the lines that a recruiter has decided on, either way. */
export const checkedIn = ({ approvedLines, struckLines }: Approval): Set<string> =>
  new Set([...(approvedLines ?? []), ...struckLines]);

export async function loadApprovedText(
  pool: Pool,
  subject: Subject,
  approval: Approval,
): Promise<ApprovedText> {
  if (!approval.approvedLines) return { summary: null, resume: [], isStruck: () => false };
  const shown = new Set(approval.approvedLines);
  for (const id of approval.struckLines) shown.delete(id);
  const textsOf = (lines: TextLine[]): string[] =>
    lines.filter(({ id }) => shown.has(id)).map(({ text }) => text);

  const resume = await loadResumeLines(pool, subject, approval.approvedFileId);
  const summary = await loadCheckedSummary(pool, subject, resume, checkedIn(approval));
  const every = [...summary, ...resume.flatMap(({ lines }) => lines)];
  const struck = await loadStruckTexts(pool, subject, approval, every);
  return {
    isStruck: standsOnlyIn(struck, textsOf(every)),
    summary: textsOf(summary).join('').trim() || null,
    resume: resume
      .map(({ heading, lines }) => ({
        heading: heading && shown.has(heading.id) ? heading.text : '',
        lines: textsOf(lines),
      }))
      .filter(({ lines }) => lines.length > 0),
  };
}

/** Also those of earlier resumes and summaries, since the record keeps the skills and jobs that were read from them. */
async function loadStruckTexts(
  pool: Pool,
  subject: Subject,
  { approvedFileId, struckLines }: Approval,
  present: TextLine[],
): Promise<string[]> {
  const lines = [...present];
  if (struckLines.some((struckId) => !present.some(({ id }) => id === struckId))) {
    const personId = subject.person.id;
    const resumes = await pool.db
      .selectFrom('sightings')
      .select('resumeFileId')
      .where('personId', '=', personId)
      .where('resumeFileId', 'is distinct from', approvedFileId)
      .execute();
    for (const { resumeFileId } of resumes)
      for (const section of await loadResumeLines(pool, subject, resumeFileId)) lines.push(...section.lines);
    for (const summary of await loadEverySummary(pool.db, personId))
      lines.push(...summaryLines(pool.secretKey, subject, summary, []));
  }
  return lines.filter(({ id }) => struckLines.includes(id)).map(({ text }) => text);
}

function standsOnlyIn(struck: string[], shown: string[]): ApprovedText['isStruck'] {
  if (struck.length === 0) return () => false;
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const [inStruck, inShown] = [struck.map(spaced).join('\n'), shown.map(spaced).join('\n')];
  return (field) => inStruck.includes(spaced(field)) && !inShown.includes(spaced(field));
}

/** A newer source replaces the record's summary. Until that is checked, the one that was checked stands. */
async function loadCheckedSummary(
  { db, secretKey }: Pool,
  subject: Subject,
  resume: TextSection[],
  checked: Set<string>,
): Promise<TextLine[]> {
  const linesOf = (summary: string | null): TextLine[] => summaryLines(secretKey, subject, summary, resume);
  const countChecked = (lines: TextLine[]): number => lines.filter(({ id }) => checked.has(id)).length;
  const present = linesOf(subject.person.summary);
  if (countChecked(present) === present.length) return present;
  return (await loadEverySummary(db, subject.person.id))
    .map(linesOf)
    .reduce((best, lines) => (countChecked(lines) > countChecked(best) ? lines : best), present);
}

async function loadEverySummary(db: Db, personId: number): Promise<string[]> {
  const { rows } = await sql<{ summary: string }>`
    select distinct details ->> 'summary' as summary from sightings
    where person_id = ${personId} and details ->> 'summary' <> '' order by 1
  `.execute(db);
  return rows.map(({ summary }) => summary);
}
