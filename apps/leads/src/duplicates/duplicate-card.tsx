import { Box, Button } from '@mui/material';
import { DUPLICATE_REASON_LABELS, type DuplicatePair, type Person } from '@sourcedesk/contracts';
import { dotted, EmailLink, ExternalLink, PhoneLink, Section, TwoLines, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { PersonLink } from '../person/person-link';
import { useLeadsSettleDuplicateMutation } from './duplicates-api';

const DONE = { merge: 'Merged. You can undo it on the person’s page.', dismiss: 'Kept as two people' };

export function DuplicateCard({
  pair: { person, other, reason },
  titlePrefix = '',
}: {
  pair: DuplicatePair;
  titlePrefix?: string;
}): ReactNode {
  const [settleDuplicate, { isLoading }] = useLeadsSettleDuplicateMutation();
  const toasts = useToasts();
  const settle = (verdict: keyof typeof DONE): void =>
    toasts.outcomeOf(
      settleDuplicate({ verdict, personId: person.id, otherId: other.id }).unwrap(),
      DONE[verdict],
    );

  const actions = (
    <Box sx={{ display: 'flex', gap: 1 }}>
      <Button size="small" disabled={isLoading} onClick={() => settle('dismiss')}>
        Not the same person
      </Button>
      <Button size="small" variant="outlined" disabled={isLoading} onClick={() => settle('merge')}>
        Merge
      </Button>
    </Box>
  );
  return (
    <Section title={titlePrefix + DUPLICATE_REASON_LABELS[reason]} action={actions}>
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 1 }}>
        <Summary person={person} />
        <Summary person={other} />
      </Box>
    </Section>
  );
}

function Summary({ person }: { person: Person }): ReactNode {
  const { title, company, location, emails, phones, linkedinUrl } = person;
  return (
    <Box
      sx={{
        p: 1.5,
        borderRadius: 1,
        bgcolor: 'action.hover',
        typography: 'body2',
        minWidth: 0,
        overflowWrap: 'anywhere',
      }}
    >
      <TwoLines second={dotted(title, company, location)}>
        <PersonLink person={person} />
      </TwoLines>
      <Box sx={{ display: 'grid', justifyItems: 'start', mt: 0.5, lineHeight: '24px' }}>
        {emails.map(({ address }) => (
          <EmailLink key={address} address={address} />
        ))}
        {phones.map(({ number }, index) => (
          <PhoneLink key={index} number={number} />
        ))}
        {linkedinUrl && <ExternalLink href={linkedinUrl} />}
      </Box>
    </Box>
  );
}
