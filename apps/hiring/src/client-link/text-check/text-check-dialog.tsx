import { Alert } from '@mui/material';
import { nameOf, type Submission, type TextApproval } from '@sourcedesk/contracts';
import { FormDialog } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useHiringEditSubmissionMutation } from '../client-link-api';
import { TextCheck } from './text-check';

interface TextCheckDialogProps {
  jobOrderId: number;
  person: Submission;
  onClose: () => void;
}

export function TextCheckDialog({ jobOrderId, person, onClose }: TextCheckDialogProps): ReactNode {
  const form = useForm();
  const [approval, setApproval] = useState<TextApproval>();
  const [edit, request] = useHiringEditSubmissionMutation();

  async function save(): Promise<void> {
    const { error } = await edit({ jobOrderId, personId: person.personId, approval });
    if (!error) onClose();
  }

  return (
    <FormDialog
      title={`Resume text: ${nameOf(person)}`}
      form={form}
      submitLabel="Approve"
      canSubmit={approval !== undefined}
      request={request}
      onSubmit={save}
      onClose={onClose}
    >
      {person.attachedResume && (
        <Alert severity="warning">
          The client can download the attached resume, struck lines and all. Remove it under Edit write-up.
        </Alert>
      )}
      <TextCheck jobOrderId={jobOrderId} person={person} isTall onChange={setApproval} />
    </FormDialog>
  );
}
