import { useServiceUrl } from '@sourcedesk/api-client';
import { useUserFlags } from '@sourcedesk/auth';
import { CLEANED_LABELS, writtenPhone, type PersonDetails } from '@sourcedesk/contracts';
import { PhoneLink } from '@sourcedesk/people-ui';
import { joinWithDots, EmailLink, ExternalLink, formatDate, Section } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { LeadDetailsLink } from '../lookup/lead-parts';
import { PhoneMarkLabel } from '../lookup/phone-mark-select';
import { StoredVerdict, VerifyLink } from '../verify-email/stored-verdict';
import { EntryList } from './entry-list';
import { OriginalMenu } from './original-menu';
import { PHONE_KIND_LABELS } from './phone-kinds';

const BY_OCR = 'Read by OCR, so check it';

export function ContactSection({ person }: { person: PersonDetails }): ReactNode {
  const apiUrl = useServiceUrl();
  const { admin } = useUserFlags();
  // What an admin reveals is there to be read, not to be clicked.
  const { doNotContact } = person;
  const profiles = [person.linkedinUrl, ...Object.values(person.links)].filter((url) => url !== null);
  const entries = [
    ...person.emails.map(({ address, source, seenAt, isByOcr }) => ({
      main: doNotContact ? address : <EmailLink address={address} />,
      detail: (
        <>
          {joinWithDots(`From ${source}`, formatDate(seenAt), isByOcr ? BY_OCR : null)}
          <StoredVerdict personId={person.id} address={address} />
        </>
      ),
      action: !doNotContact && <VerifyLink address={address} />,
    })),
    ...person.phones.map(({ number, extension, kind, mark, doNotCall, source, seenAt, isByOcr }) => ({
      main: doNotContact ? (
        writtenPhone({ number, extension })
      ) : (
        <PhoneLink number={writtenPhone({ number, extension })} doNotCall={doNotCall} />
      ),
      detail: joinWithDots(
        PHONE_KIND_LABELS[kind],
        `From ${source}`,
        formatDate(seenAt),
        isByOcr ? BY_OCR : null,
      ),
      action: <PhoneMarkLabel mark={mark} />,
    })),
    ...profiles.map((url) => ({ main: doNotContact ? url : <ExternalLink href={url} /> })),
    ...person.resumes.map(({ fileId, name, path, uploadedAt, isByOcr, cleanedBecause, keptOriginal }) => ({
      main: path ? <ExternalLink href={apiUrl(path)}>{name}</ExternalLink> : name,
      detail: joinWithDots(
        path ? 'Resume' : 'Resume, withheld',
        formatDate(uploadedAt),
        isByOcr ? 'Read by OCR' : null,
        cleanedBecause ? CLEANED_LABELS[cleanedBecause] : null,
      ),
      action: admin && keptOriginal && <OriginalMenu fileId={fileId} fileName={keptOriginal} />,
    })),
  ];
  return (
    <Section
      title="Contact"
      action={<LeadDetailsLink linkedInUrl={person.linkedinUrl} doNotContact={person.doNotContact} />}
    >
      <EntryList
        entries={entries}
        empty={
          person.withheldCount
            ? 'Their contact details are withheld.'
            : 'No contact details are known. Add them with Edit.'
        }
      />
    </Section>
  );
}
