import { Box, Button, Chip, Stack, Typography } from '@mui/material';
import { statusOf } from '@sourcedesk/api-client';
import {
  findMatches,
  isIncorrect,
  nameOf,
  writtenPhone,
  type BooleanQuery,
  type PersonDetails,
  type ResumeTexts,
} from '@sourcedesk/contracts';
import {
  DetailList,
  EmailLink,
  EmptyState,
  ErrorNotice,
  ExternalLink,
  formatDate,
  joinWithDots,
  Loading,
  SmallPrint,
} from '@sourcedesk/ui';
import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { IncorrectPhone } from '../lookup/incorrect-phone';
import { spanOf } from '../pool/employment-span';
import { PersonFlags } from '../pool/person-flags';
import { PhoneLink } from '../pool/phone-link';
import { workFactsOf } from '../pool/work-facts';
import { ContactLine } from '../rows/contact-status';
import { ScanNotice } from '../scans/scan-notice';
import { Highlighted } from '../search/highlighted';
import { PeopleActions } from '../slots/people-actions';
import { RowBadges } from '../slots/person-badges';
import { PanelResumes, type Loaded } from './panel-resumes';

interface PanelPersonProps {
  person: Loaded<PersonDetails>;
  resumes: Loaded<ResumeTexts>;
  query: BooleanQuery | null;
}

export function PanelPerson({
  person: { currentData: person, error, refetch },
  resumes,
  query,
}: PanelPersonProps): ReactNode {
  const { pathname, search } = useLocation();
  if (statusOf(error) === 404)
    return (
      <EmptyState icon={UserX} title="This person was not found" hint="The record may have been erased." />
    );
  if (!person) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  const poolPath = pathname === '/talent-pool' ? pathname + search : undefined;
  return (
    <Stack spacing={2}>
      <ErrorNotice error={error} onRetry={refetch} />
      <Box sx={{ overflowWrap: 'anywhere' }}>
        <Typography variant="h1" component="h2">
          <Highlighted text={nameOf(person)} query={query} />
          <PersonFlags {...person} />
        </Typography>
        <Typography variant="body2" sx={{ color: 'text.secondary', mt: 0.5 }}>
          <Highlighted
            text={joinWithDots(person.title, person.company, person.location)}
            query={query}
            field="profile"
          />
        </Typography>
        <RowBadges personId={person.id} />
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <PeopleActions buttons={3} size="small" variant="outlined" personIds={[person.id]} />
        <Button size="small" component={Link} to={`/talent-pool/${person.id}`} state={{ poolPath }}>
          Open full page
        </Button>
      </Box>
      <ScanNotice person={person} />
      <Summary person={person} query={query} hasResume={resumes.currentData?.resumes.length !== 0} />
      <PanelResumes resumes={resumes} files={person.resumes} query={query} />
    </Stack>
  );
}

/** A resume tells the work history itself, so beside one the jobs are left out. */
function Summary({
  person,
  query,
  hasResume,
}: {
  person: PersonDetails;
  query: BooleanQuery | null;
  hasResume: boolean;
}): ReactNode {
  const { skills, summary, career, activeAt, latestNote } = person;
  const inProfile = (text: string | null): ReactNode =>
    text && <Highlighted text={text} query={query} field="profile" />;
  const matched = skills.filter((skill) => query && findMatches(skill, query, 'skill').length > 0);
  const chips = [...new Set([...matched, ...skills])].map((skill) => (
    <Chip key={skill} label={<Highlighted text={skill} query={query} field="skill" />} />
  ));
  const jobs = person.jobs.map((job, index) => (
    <Box key={index} sx={{ mb: 0.5 }}>
      {inProfile(joinWithDots(job.title, job.employer))}
      <SmallPrint>{spanOf(job)}</SmallPrint>
    </Box>
  ));
  const schools = person.education.map(({ degree, school }) => joinWithDots(degree, school)).join('\n');
  return (
    <DetailList
      details={[
        { label: 'Contact', value: <Contacts person={person} /> },
        {
          label: 'Skills',
          value: chips.length > 0 && <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>{chips}</Box>,
        },
        { label: 'Summary', value: inProfile(summary) },
        { label: 'Experience', value: career.totalExperience },
        ...workFactsOf(person),
        { label: 'Last active', value: activeAt && formatDate(activeAt) },
        {
          label: 'Latest note',
          value: latestNote && <Highlighted text={latestNote} query={query} field="note" />,
        },
        { label: 'Work history', value: !hasResume && jobs },
        { label: 'Education', value: !hasResume && inProfile(schools) },
      ]}
    />
  );
}

function Contacts({
  person: { id, emails, phones, linkedinUrl, withheldCount },
}: {
  person: PersonDetails;
}): ReactNode {
  if (emails.length + phones.length === 0 && !linkedinUrl)
    return withheldCount ? 'Withheld' : 'No email or phone';
  return (
    <>
      {emails.map(({ address }) => (
        <ContactLine key={address} personId={id} value={address}>
          <EmailLink address={address} />
        </ContactLine>
      ))}
      {phones.map((phone) => (
        <ContactLine key={writtenPhone(phone)} personId={id} value={phone.number}>
          {isIncorrect(phone) ? (
            <IncorrectPhone number={writtenPhone(phone)} />
          ) : (
            <PhoneLink number={writtenPhone(phone)} doNotCall={phone.doNotCall} />
          )}
        </ContactLine>
      ))}
      {linkedinUrl && <ExternalLink href={linkedinUrl} />}
    </>
  );
}
