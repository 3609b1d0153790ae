import { Box, Typography } from '@mui/material';
import type { ReviewCandidate } from '@sourcedesk/contracts';
import { ChipList, Hint, joinWithDots } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { NOT_PRINTED } from './print';
import { Heading, ResumeLine, SPREAD, startsEntry } from './resume-line';

interface ProfileProps {
  candidate: ReviewCandidate;
}

const FIRST_SKILLS = 10;
const PROSE = { whiteSpace: 'pre-line', lineHeight: 1.55 };

/** What is enough to decide whether to read on. */
export function ProfileSummary({ candidate: { writeUp, summary, skills } }: ProfileProps): ReactNode {
  const more = skills.length > FIRST_SKILLS ? [`+${skills.length - FIRST_SKILLS}`] : [];
  return (
    <>
      {writeUp && (
        <Box
          sx={{
            pl: 1.5,
            borderLeft: 3,
            borderColor: 'primary.main',
            '@media print': { borderColor: '#000' },
          }}
        >
          <Heading>From your recruiter</Heading>
          <Typography sx={PROSE}>{writeUp}</Typography>
        </Box>
      )}
      {!writeUp && summary && <Typography sx={PROSE}>{summary}</Typography>}
      {skills.length > 0 && (
        <Box sx={NOT_PRINTED}>
          <ChipList labels={[...new Set(skills.slice(0, FIRST_SKILLS)), ...more]} />
        </Box>
      )}
    </>
  );
}

export function hasFullProfile({
  writeUp,
  summary,
  skills,
  jobs,
  education,
  resume,
}: ReviewCandidate): boolean {
  return (
    Boolean(writeUp && summary) || skills.length > FIRST_SKILLS || [jobs, education, resume].flat().length > 0
  );
}

/** The resume if there is one, since the rest of the record was mostly read from it. */
export function FullProfile({ candidate }: ProfileProps): ReactNode {
  const { writeUp, summary, skills, jobs, education, resume } = candidate;
  const shownAbove = [candidate.title, candidate.location, writeUp ? null : summary?.replace(/\s+/g, ' ')];
  const lacks = (heading: RegExp): boolean => !resume.some((section) => heading.test(section.heading));
  return (
    <>
      {writeUp && summary && lacks(/summary|profile|about|objective/i) && (
        <Part heading="Summary">
          <Typography sx={PROSE}>{summary}</Typography>
        </Part>
      )}
      {resume
        .filter(({ lines }) => !shownAbove.includes(lines.join(' ')))
        .map(({ heading, lines }, at) => (
          <Part key={at} heading={heading}>
            {lines.map((line, place) => (
              <ResumeLine key={place} line={line} isEntryStart={startsEntry(lines, place)} />
            ))}
          </Part>
        ))}
      {jobs.length > 0 && lacks(/experience|employment|history|work|career/i) && (
        <Part heading="Experience">
          {jobs.map((job, at) => (
            <Box key={at} sx={{ ...SPREAD, mb: 0.75, alignItems: 'baseline' }}>
              <Typography>{joinWithDots(job.title, job.employer)}</Typography>
              <Hint>{datesOf(job)}</Hint>
            </Box>
          ))}
        </Part>
      )}
      {education.length > 0 && lacks(/education|academic|qualification/i) && (
        <Part heading="Education">
          {education.map(({ degree, school }, at) => (
            <Typography key={at}>{joinWithDots(degree, school)}</Typography>
          ))}
        </Part>
      )}
      {skills.length > 0 && lacks(/skill/i) && (
        <Part heading="Skills">
          <Typography>{skills.join(', ')}</Typography>
        </Part>
      )}
    </>
  );
}

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <section>
      {heading && <Heading>{heading}</Heading>}
      {children}
    </section>
  );
}

function datesOf({ start, end, current }: ReviewCandidate['jobs'][number]): string {
  const named = (date: string): string =>
    date.length > 4
      ? new Date(date).toLocaleDateString(undefined, { month: 'short', year: 'numeric', timeZone: 'UTC' })
      : date;
  return [start && named(start), current ? 'now' : end && named(end)].filter(Boolean).join(' – ');
}
