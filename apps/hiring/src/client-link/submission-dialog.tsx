import { Alert, AlertTitle, Checkbox } from '@mui/material';
import { statusOf } from '@sourcedesk/api-client';
import { CLEANED_LABELS, type Submission } from '@sourcedesk/contracts';
import { FormDialog, FormToggle, Hint } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useHiringEditSubmissionMutation } from './client-link-api';
import { WRITE_UP_HINT, WriteUpField } from './write-up-field';

interface SubmissionDialogProps {
  jobOrderId: number;
  submission: Submission;
  onClose: () => void;
}

export function SubmissionDialog({ jobOrderId, submission, onClose }: SubmissionDialogProps): ReactNode {
  const [opened] = useState(submission);
  const file = opened.attachedResume ?? opened.newestResume;
  const wasAttached = opened.attachedResume !== null;
  const cleanedBecause = file?.cleanedBecause;
  const form = useForm({ defaultValues: { writeUp: opened.writeUp, isAttached: wasAttached } });
  const isAttached = useWatch({ control: form.control, name: 'isAttached' });
  const [edit, request] = useHiringEditSubmissionMutation();
  const [hasClashed, setHasClashed] = useState(false);

  // Only what was changed is sent, so that a colleague's change to the rest stands.
  async function save({ writeUp }: { writeUp: string }): Promise<void> {
    const { error } = await edit({
      jobOrderId,
      personId: opened.personId,
      ...(writeUp !== opened.writeUp && {
        writeUp,
        previousWriteUp: (hasClashed ? submission : opened).writeUp,
      }),
      ...(isAttached !== wasAttached && { attachedFileId: isAttached ? file?.id : null }),
    });
    if (!error) onClose();
    else if (statusOf(error) === 409) setHasClashed(true);
  }

  return (
    <FormDialog
      title={`Write-up: ${opened.name}`}
      form={form}
      submitLabel="Save"
      request={request}
      onSubmit={save}
      onClose={onClose}
    >
      <Hint>{WRITE_UP_HINT}</Hint>
      <WriteUpField name="writeUp" label="Write-up" autoFocus />
      {hasClashed && (
        <Alert severity="info" sx={{ whiteSpace: 'pre-line' }}>
          <AlertTitle>Saving again replaces your colleague&apos;s version:</AlertTitle>
          {submission.writeUp}
        </Alert>
      )}
      {file && (
        <FormToggle
          name="isAttached"
          label={`Attach the ${cleanedBecause ? 'text of the' : 'original'} resume (${file.name})`}
          control={<Checkbox />}
        />
      )}
      {isAttached && cleanedBecause && <Hint>{CLEANED_LABELS[cleanedBecause]}.</Hint>}
      {isAttached && (
        <Alert severity="warning">
          The client gets {cleanedBecause ? 'the text of this file' : 'this file as it is'}, with any email,
          phone, address, pay or struck line in it, and could contact {opened.name} without you.
        </Alert>
      )}
    </FormDialog>
  );
}
