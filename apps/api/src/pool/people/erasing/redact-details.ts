import { WORK_FACTS } from '@sourcedesk/contracts';
import { claimKey, claimsIn } from '../records/claims';
import type { Details, PersonRecord } from '../records/person-record';
import type { Mentions } from './mentions';

/** What sources wrote freely about someone else, besides their jobs and education. */
export const FREE_TEXTS = ['summary', 'headline', 'title', 'company', ...WORK_FACTS] as const;

export function redactDetails(before: Details, mentions: Mentions): Details {
  const redact = (text: string | null): string | null => text && mentions.redact(text);
  const details = { ...before };
  for (const field of FREE_TEXTS) if (before[field]) details[field] = mentions.redact(before[field]);
  if (before.jobs)
    details.jobs = before.jobs.map((job) => ({
      ...job,
      title: redact(job.title),
      employer: redact(job.employer),
    }));
  if (before.education)
    details.education = before.education.map(({ school, degree }) => ({
      school: redact(school),
      degree: redact(degree),
    }));
  return details;
}

/** An edit names what it overruled by its text, and has to go on overruling the redacted one. */
export function redactedClaimKeys({ sightings }: PersonRecord, mentions: Mentions): Map<string, string> {
  return new Map(
    sightings
      .flatMap(({ details }) => claimsIn(details))
      .filter(({ field }) => FREE_TEXTS.some((free) => free === field))
      .map(({ field, value }) => [claimKey(field, value), claimKey(field, mentions.redact(value))]),
  );
}
