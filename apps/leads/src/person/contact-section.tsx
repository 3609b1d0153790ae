import { useServiceUrl } from '@sourcedesk/api-client';
import type { PersonDetails } from '@sourcedesk/contracts';
import { dotted, EmailLink, ExternalLink, formatDate, PhoneLink, Section } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { LeadDetailsLink } from '../lookup/lead-parts';
import { PhoneMarkLabel } from '../lookup/phone-mark-select';
import { StoredVerdict, VerifyLink } from '../verify-email/stored-verdict';
import { EntryList } from './entry-list';
import { PHONE_KIND_LABELS } from './phone-kinds';

export function ContactSection({ person }: { person: PersonDetails }): ReactNode {
  const apiUrl = useServiceUrl();
  const profiles = [person.linkedinUrl, ...Object.values(person.links)].filter((url) => url !== null);
  const entries = [
    ...person.emails.map(({ address, source, seenAt }) => ({
      main: <EmailLink address={address} />,
      detail: (
        <>
          {dotted(`From ${source}`, formatDate(seenAt))}
          <StoredVerdict personId={person.id} address={address} />
        </>
      ),
      action: !person.doNotContact && <VerifyLink address={address} />,
    })),
    ...person.phones.map(({ number, extension, kind, mark, source, seenAt }) => ({
      main: <PhoneLink number={extension ? `${number} ext. ${extension}` : number} />,
      detail: dotted(PHONE_KIND_LABELS[kind], `From ${source}`, formatDate(seenAt)),
      action: <PhoneMarkLabel mark={mark} />,
    })),
    ...profiles.map((url) => ({ main: <ExternalLink href={url} /> })),
    ...person.resumes.map(({ name, path, uploadedAt }) => ({
      main: <ExternalLink href={apiUrl(path)}>{name}</ExternalLink>,
      detail: dotted('Resume', formatDate(uploadedAt)),
    })),
  ];
  return (
    <Section
      title="Contact"
      action={<LeadDetailsLink linkedInUrl={person.linkedinUrl} doNotContact={person.doNotContact} />}
    >
      <EntryList entries={entries} empty="No contact details are known. Add them with Edit." />
    </Section>
  );
}
