import { Button, DialogActions, DialogContent } from '@mui/material';
import { useFeatures, useServiceUrl } from '@sourcedesk/api-client';
import { CONTACT_LABELS, type Contact } from '@sourcedesk/contracts';
import {
  ChipList,
  DetailList,
  emailLines,
  ExternalLink,
  PersonTags,
  phoneLines,
  TitledDialog,
} from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

type ContactField = keyof typeof CONTACT_LABELS;

const ALWAYS_SHOWN: ContactField[] = ['name', 'title', 'location', 'emails', 'phoneNumbers'];

export function ContactDialog({ contact, onClose }: { contact: Contact; onClose: () => void }): ReactNode {
  const hasPool = useFeatures().includes('talent-pool');
  const apiUrl = useServiceUrl();

  function valueOf(field: ContactField): ReactNode {
    switch (field) {
      case 'emails':
        return emailLines(contact.emails);
      case 'phoneNumbers':
        return phoneLines(contact.phoneNumbers);
      case 'aiSkills':
        return contact.aiSkills?.length ? <ChipList labels={contact.aiSkills} /> : null;
      case 'resumePath':
        return (
          contact.resumePath && <ExternalLink href={apiUrl(contact.resumePath)}>Download resume</ExternalLink>
        );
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
    <TitledDialog
      title={
        <>
          Lead Details <PersonTags {...contact} />
        </>
      }
      onClose={onClose}
    >
      <DialogContent dividers tabIndex={0}>
        <DetailList details={details} />
      </DialogContent>
      {hasPool && (
        <DialogActions>
          <Button component={Link} to={`/talent-pool/${contact.id}`}>
            Open in the talent pool
          </Button>
        </DialogActions>
      )}
    </TitledDialog>
  );
}
