import { Alert, Box, Stack } from '@mui/material';
import { FILE_LINK_REFRESH_MS, nameOf } from '@sourcedesk/contracts';
import { PersonSections, PersonFlags, PersonTimeline, ScanNotice, WorkFacts } from '@sourcedesk/people-ui';
import { joinWithDots, ErrorNotice, isMissing, Loading, MissingRecord, Page, Section } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { DuplicateCard } from '../duplicates/duplicate-card';
import { CareerSection } from './career-section';
import { ContactSection } from './contact-section';
import { ErasedPage, useKeptOriginals } from './erased-page';
import { HistorySections } from './history-sections';
import { OptOutNotice } from './opt-out-notice';
import { PersonActions } from './person-actions';
import { useLeadsGetPersonQuery, useLeadsRevealPersonMutation } from './person-api';
import { usePoolPath } from './person-link';

export default function PersonPage(): ReactNode {
  const { id = '' } = useParams();
  const {
    currentData: person,
    error,
    refetch,
  } = useLeadsGetPersonQuery(id, { pollingInterval: FILE_LINK_REFRESH_MS });
  const [reveal, revealing] = useLeadsRevealPersonMutation();
  const back = { to: usePoolPath(), label: 'Talent Pool' };
  const [originals] = useKeptOriginals();

  if (originals) return <ErasedPage />;
  // Any other failure keeps the page, and with it an edit or a note that is being typed.
  if (isMissing(error)) {
    return (
      <Page title="Person" back={back}>
        <MissingRecord
          noun="person"
          hint="The record may have been erased, or the link may be wrong."
          back={back}
        />
      </Page>
    );
  }
  if (!person) {
    return (
      <Page title="Person" back={back}>
        {error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );
  }
  const isMergedLink = person.id !== Number(id);
  const revealed =
    (person.optOut ?? person.withheldCount) && revealing.data?.id === person.id ? revealing.data : undefined;
  return (
    <Page
      key={person.id}
      title={
        <>
          {nameOf(person)}
          <PersonFlags {...person} />
        </>
      }
      description={joinWithDots(person.title, person.company, person.location)}
      back={back}
      actions={<PersonActions person={person} />}
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {isMergedLink && (
        <Alert severity="info" role="note">
          The record that this link named has been merged into this one.
        </Alert>
      )}
      <OptOutNotice
        person={person}
        isRevealed={Boolean(revealed)}
        isRevealing={revealing.isLoading}
        onReveal={() => void reveal(person.id)}
      />
      <ErrorNotice error={revealing.error} />
      <ScanNotice person={person} />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
          gridTemplateRows: { md: 'auto 1fr' },
          gap: 2,
          alignItems: 'start',
        }}
      >
        <Stack spacing={2}>
          <ContactSection person={revealed ?? person} />
          <Section title="Rate and availability">
            <WorkFacts person={person} />
          </Section>
        </Stack>
        <Stack spacing={2} sx={{ gridRow: { md: 'span 2' } }}>
          <PersonSections personId={person.id} />
          <Section title="Timeline">
            <PersonTimeline personId={person.id} />
          </Section>
          {person.possibleDuplicates.map(({ person: other, reason }) => (
            <DuplicateCard
              key={other.id}
              pair={{ person, other, reason }}
              titlePrefix="Possible duplicate: "
            />
          ))}
        </Stack>
        <Stack spacing={2}>
          <CareerSection person={person} />
          <HistorySections person={person} />
        </Stack>
      </Box>
    </Page>
  );
}
