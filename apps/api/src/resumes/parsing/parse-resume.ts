import type { Job } from '@sourcedesk/contracts';
import type { PersonDraft } from '../../people/person-draft';
import type { ResumeText } from '../resume-text';
import { contactLines, linesWithOwnEmail, startOfCareer } from './contact-block';
import { findEmails, findPhones, joinBrokenAddresses, withoutContactDetails } from './contact-details';
import { readEducation } from './education';
import type { SectionKind } from './headings';
import { isProse, splitItems } from './lines';
import { findLocation } from './location';
import { findName } from './name';
import { findProfileLinks } from './profile-links';
import { splitSections, type Section } from './sections';
import { readSkills } from './skills';
import { uniqueBy } from './unique-by';
import { ROLE } from './vocabulary';
import { readJobs } from './work-history';

/** Parsing runs on the server's own thread, so its work is bounded. */
const MAX_CHARACTERS = 60_000;
const MAX_LINES = { contact: 60, summary: 30, experience: 600, education: 60, skills: 100 };

/** Reads a person from a resume's text. Values stay as written, and what is unclear is left out. */
export function parseResume({ columns, largest }: ResumeText): PersonDraft {
  const share = MAX_CHARACTERS / columns.join('').length;
  const sections = columns.flatMap((column) =>
    splitSections(column.slice(0, Math.ceil(column.length * share))),
  );
  const linesOf = (kind: SectionKind & keyof typeof MAX_LINES): string[] =>
    sections.flatMap((section) => (section.kind === kind ? section.lines : [])).slice(0, MAX_LINES[kind]);

  const block = contactLines(sections).slice(0, MAX_LINES.contact);
  const fullName = findName(block, largest);
  const hasEmail = findEmails(block.join('\n')).length > 0;
  const contact = hasEmail ? block : [...block, ...linesWithOwnEmail(sections, fullName ?? '').slice(0, 3)];
  const addresses = joinBrokenAddresses(contact);

  const experience = linesOf('experience');
  const jobs = newestFirst(experience.length > 0 ? readJobs(experience) : jobsWithoutHeading(sections));
  const currentJob = jobs.find((job) => job.current);
  return {
    fullName,
    title: currentJob?.title ?? findHeadline(block, fullName) ?? jobs[0]?.title ?? undefined,
    company: currentJob?.employer ?? undefined,
    location: findLocation(contact, fullName),
    emails: findEmails(addresses),
    phones: findPhones(contact),
    ...findProfileLinks(addresses),
    skills: readSkills(linesOf('skills')),
    summary:
      linesOf('summary')
        .filter((line) => line && !block.includes(line) && !/:\s/.test(line))
        .join(' ') || undefined,
    jobs,
    education: readEducation(linesOf('education')),
  };
}

/** With no heading to say that they are jobs, only entries with both a title and an employer count. */
function jobsWithoutHeading(sections: Section[]): Job[] {
  const lines = sections.flatMap(({ kind, lines }) => {
    if (kind === 'top') return lines.slice(startOfCareer(lines));
    return kind === 'summary' || kind === 'contact' ? lines : [];
  });
  return readJobs(lines.slice(0, MAX_LINES.experience)).filter(
    ({ title, employer }) => title && employer && ROLE.test(title),
  );
}

function newestFirst(jobs: Job[]): Job[] {
  const order = (job: Job): string =>
    `${job.current ? '9999' : (job.end ?? '').slice(0, 4)} ${job.start ?? ''}`;
  return uniqueBy(jobs, (job) => JSON.stringify(job)).sort((a, b) => order(b).localeCompare(order(a)));
}

/** The title that people give themselves under their name. */
function findHeadline(lines: string[], name: string | undefined): string | undefined {
  return lines
    .filter(Boolean)
    .slice(0, 5)
    .flatMap((line) =>
      splitItems(
        withoutContactDetails(line)
          .replace(name ?? '\t', '\t')
          .replace(/ (?:at|@) .*/, ''),
      ),
    )
    .find(
      (item) =>
        item.length > 3 && item.length < 80 && ROLE.test(item) && !isProse(item) && !/[:\d]/.test(item),
    );
}
