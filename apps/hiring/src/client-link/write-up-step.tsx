import { Alert, Stack } from '@mui/material';
import { nameOf, type Submission, type TextApproval } from '@sourcedesk/contracts';
import { FormDialog, Hint } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { MoveStepProps } from '../pipeline/moving/move-steps';
import { whoAre } from '../wording';
import { useHiringEditSubmissionMutation, useHiringListSubmissionsQuery } from './client-link-api';
import { TextCheck } from './text-check/text-check';
import { WRITE_UP_HINT, WriteUpField } from './write-up-field';

const MOST_FIELDS = 10;

/** Asks for write-ups, and for a check of the resume text, on the way into Submitted. */
export default function WriteUpStep(props: MoveStepProps): ReactNode {
  const { data, isFetching } = useHiringListSubmissionsQuery(props.jobOrderId);
  // If the list fails, the fields start empty, and the server still refuses to replace a write-up unseen.
  const [earlier, setEarlier] = useState<Submission[]>();
  if (!earlier && !isFetching) setEarlier(data?.submissions ?? []);
  return earlier && <WriteUpForm {...props} earlier={earlier} />;
}

function WriteUpForm({
  jobOrderId,
  people,
  stage,
  move,
  onClose,
  earlier,
}: MoveStepProps & { earlier: Submission[] }): ReactNode {
  const asked = people.length > MOST_FIELDS ? [] : people;
  const [stored] = useState(() =>
    asked.map(({ personId }) => earlier.find((each) => each.personId === personId)?.writeUp ?? ''),
  );
  const form = useForm({ defaultValues: { writeUps: stored } });
  const [edit] = useHiringEditSubmissionMutation();
  const [saved, setSaved] = useState(stored);
  const [approvals, setApprovals] = useState<Record<number, TextApproval>>({});
  const [error, setError] = useState<unknown>();

  // The write-ups go first, so that the client never sees someone without theirs.
  async function saveAndMove(writeUps: string[]): Promise<void> {
    for (const [at, { personId }] of asked.entries()) {
      const writeUp = writeUps[at]?.trim() ?? '';
      const [isRewritten, approval] = [writeUp !== saved[at], approvals[personId]];
      if (!isRewritten && !approval) continue;
      const rewrite = isRewritten && { writeUp, previousWriteUp: saved[at] };
      await edit({ jobOrderId, personId, approval, ...rewrite }).unwrap();
      setSaved((all) => all.with(at, writeUp));
    }
    await move();
  }

  return (
    <FormDialog
      title={`Submit ${whoAre(people)}`}
      form={form}
      submitLabel={`Move to ${stage.name}`}
      request={{ isLoading: form.formState.isSubmitting, error }}
      onSubmit={({ writeUps }) => saveAndMove(writeUps).then(onClose, setError)}
      onClose={onClose}
    >
      <Hint>They appear at once on this job&apos;s client links. {asked.length > 0 && WRITE_UP_HINT}</Hint>
      {asked.length === 0 && (
        <Alert severity="info">
          The client gets no summary or resume text until you check it on the Client tab. Add their write-ups
          there too.
        </Alert>
      )}
      {asked.map((person, at) => (
        <Stack key={person.personId} spacing={asked.length > 1 ? 0.5 : 2}>
          <WriteUpField
            name={`writeUps.${at}`}
            label={`Write-up for ${nameOf(person)} (optional)`}
            autoFocus={at === 0}
          />
          <TextCheck
            jobOrderId={jobOrderId}
            person={person}
            startsClosed={asked.length > 1}
            onChange={(approval) => setApprovals((all) => ({ ...all, [person.personId]: approval }))}
          />
        </Stack>
      ))}
    </FormDialog>
  );
}
