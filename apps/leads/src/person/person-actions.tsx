import { Button } from '@mui/material';
import { useUserFlags } from '@sourcedesk/auth';
import { nameOf, type Person } from '@sourcedesk/contracts';
import { PeopleActions, useDownload } from '@sourcedesk/people-ui';
import { ConfirmDialog, RowMenu, useToasts, type RowMenuItem } from '@sourcedesk/ui';
import { Ban, Download, Pencil, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { EditPersonDialog } from './edit-person-dialog';
import { useKeptOriginals } from './erased-page';
import { useLeadsErasePersonMutation, useLeadsSetDoNotContactMutation } from './person-api';

export function PersonActions({ person }: { person: Person }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  return (
    <>
      <PeopleActions variant="outlined" buttons={2} personIds={[person.id]} />
      <Button variant="outlined" startIcon={<Pencil />} onClick={() => setIsEditing(true)}>
        Edit
      </Button>
      <PrivacyMenu person={person} />
      {isEditing && <EditPersonDialog person={person} onClose={() => setIsEditing(false)} />}
    </>
  );
}

function PrivacyMenu({ person }: { person: Person }): ReactNode {
  const { admin } = useUserFlags();
  const [setDoNotContact] = useLeadsSetDoNotContactMutation();
  const [erasePerson] = useLeadsErasePersonMutation();
  const [isErasing, setIsErasing] = useState(false);
  const download = useDownload();
  const toasts = useToasts();
  const navigate = useNavigate();
  const [, showOriginals] = useKeptOriginals();

  async function erase(): Promise<void> {
    const { keptOriginals } = await erasePerson(person.id).unwrap();
    if (keptOriginals.length > 0) showOriginals(keptOriginals);
    else {
      toasts.success('The person was erased');
      await navigate('/talent-pool', { replace: true });
    }
  }

  const mark: RowMenuItem = {
    label: 'Do not contact',
    icon: Ban,
    onClick: () =>
      toasts.outcomeOf(
        setDoNotContact({ id: person.id, doNotContact: true }).unwrap(),
        'Marked as Do not contact',
      ),
  };
  const forAdmins: RowMenuItem[] = [
    {
      label: 'Download all data',
      icon: Download,
      onClick: () =>
        download({ url: `/api/candidates/${person.id}/data`, fileName: `person_${person.id}.json` }),
    },
    { label: 'Erase', icon: UserX, isDestructive: true, onClick: () => setIsErasing(true) },
  ];
  const items = [...(person.doNotContact ? [] : [mark]), ...(admin ? forAdmins : [])];

  return (
    <>
      {items.length > 0 && <RowMenu label="Privacy" items={items} />}
      {isErasing && (
        <ConfirmDialog
          title={`Erase ${nameOf(person)}?`}
          confirmLabel="Erase"
          onConfirm={erase}
          onClose={() => setIsErasing(false)}
        >
          Their details, resumes, notes and calls go from the pool and from every campaign, and no import will
          bring them back. This cannot be undone.
        </ConfirmDialog>
      )}
    </>
  );
}
