import { CONTACT_LABELS, type Contact } from '@sourcedesk/contracts';
import { emailLines, LeadDialog, phoneLines } from '@sourcedesk/people-ui';
import { ChipList, ExternalLink } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { ResumeLink } from './resume-link';

type ContactField = keyof typeof CONTACT_LABELS;

const ALWAYS_SHOWN: ContactField[] = ['name', 'title', 'location', 'emails', 'phoneNumbers'];

export function ContactDialog({ contact, onClose }: { contact: Contact; onClose: () => void }): ReactNode {
  function valueOf(field: ContactField): ReactNode {
    switch (field) {
      case 'emails':
        return emailLines(contact.emails);
      case 'phoneNumbers':
        return phoneLines(contact.phoneNumbers, contact);
      case 'aiSkills':
        return contact.aiSkills?.length ? <ChipList labels={contact.aiSkills} /> : null;
      case 'resumePath':
        return contact.resumePath && <ResumeLink personId={contact.id} path={contact.resumePath} />;
      case 'linkedinUrl':
      case 'github':
      case 'facebook':
      case 'x':
      case 'instagram':
      case 'dribbble':
        return contact[field] && <ExternalLink href={contact[field]} />;
      default:
        return contact[field];
    }
  }

  const details = (Object.keys(CONTACT_LABELS) as ContactField[]).map((field) => ({
    label: CONTACT_LABELS[field],
    value: valueOf(field),
    always: ALWAYS_SHOWN.includes(field),
  }));

  return (
    <LeadDialog
      title="Lead Details"
      lead={contact}
      details={details}
      profileUrl={contact.linkedinUrl}
      onClose={onClose}
    />
  );
}
