import { Alert, Box, Stack } from '@mui/material';
import { ErrorNotice, Loading, Page, PersonTags } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { DuplicateCard } from '../duplicates/duplicate-card';
import { CareerSection } from './career-section';
import { ContactSection } from './contact-section';
import { dotted } from './entry-list';
import { HistorySections } from './history-sections';
import { NotesSection } from './notes-section';
import { PersonActions } from './person-actions';
import { useLeadsGetPersonQuery } from './person-api';
import { nameOf } from './person-link';

const BACK = { to: '/talent-pool', label: 'Talent Pool' };

export default function PersonPage(): ReactNode {
  const { id = '' } = useParams();
  const { currentData: person, error, refetch } = useLeadsGetPersonQuery(id);

  // A failure hides what was loaded before, since the cause may be that the person has been erased.
  if (error || !person) {
    return (
      <Page title="Candidate" back={BACK}>
        {error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );
  }
  return (
    <Page
      key={person.id}
      title={
        <>
          {nameOf(person)}
          <PersonTags {...person} />
        </>
      }
      description={dotted(person.title, person.company, person.location)}
      back={BACK}
      actions={<PersonActions person={person} />}
    >
      {person.doNotContact && (
        <Alert severity="warning" role="note">
          This person is marked Do not contact. Exports leave their emails and phones blank.
        </Alert>
      )}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 2fr) minmax(0, 3fr)' },
          gridTemplateRows: { md: 'auto 1fr' },
          gap: 2,
          alignItems: 'start',
        }}
      >
        <ContactSection person={person} />
        <Stack spacing={2} sx={{ gridRow: { md: 'span 2' } }}>
          <CareerSection person={person} />
          <NotesSection person={person} />
          {person.possibleDuplicates.map(({ person: other, reason }) => (
            <DuplicateCard
              key={other.id}
              pair={{ person, other, reason }}
              titlePrefix="Possible duplicate: "
            />
          ))}
        </Stack>
        <Stack spacing={2}>
          <HistorySections person={person} />
        </Stack>
      </Box>
    </Page>
  );
}
