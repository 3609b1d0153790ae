import { Box, DialogContent, Stack, TextField } from '@mui/material';
import { CALL_OUTCOME_LABELS, CALL_OUTCOMES, PERSON_LIMITS, type CallOutcome } from '@sourcedesk/contracts';
import { usePeopleNames, type PeopleActionProps } from '@sourcedesk/people-ui';
import { BusyButton, ErrorNotice, TitledDialog, useToasts } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useLeadsDeleteCallMutation, useLeadsLogCallMutation } from './calls-api';

/** Choosing the outcome is what logs the call. */
export default function LogCallDialog({
  personIds,
  jobOrderId,
  onClose,
  onDone,
}: PeopleActionProps): ReactNode {
  const [personId = 0] = personIds;
  const name = usePeopleNames(personIds).people?.[0]?.name;
  const [note, setNote] = useState('');
  const [logCall, { isLoading, error, originalArgs }] = useLeadsLogCallMutation();
  const [deleteCall] = useLeadsDeleteCallMutation();
  const toasts = useToasts();

  async function log(outcome: CallOutcome): Promise<void> {
    if (isLoading) return;
    const { data } = await logCall({ personId, outcome, note, jobOrderId });
    if (!data) return;
    toasts.undoable('Call logged', () =>
      toasts.outcomeOf(deleteCall({ personId, id: data.id }).unwrap(), 'Call removed'),
    );
    onDone();
  }

  return (
    <TitledDialog
      small
      title={name ? `Log a call with ${name}` : 'Log a call'}
      hasUnsavedInput={note !== ''}
      onClose={onClose}
    >
      <DialogContent sx={{ pt: 1 }}>
        <Stack spacing={2}>
          <TextField
            multiline
            minRows={2}
            maxRows={8}
            label="Note (optional)"
            value={note}
            onChange={({ target }) => setNote(target.value)}
            slotProps={{ htmlInput: { maxLength: PERSON_LIMITS.note } }}
          />
          <ErrorNotice error={error} />
          <Box
            role="group"
            aria-label="Outcome"
            sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1 }}
          >
            {CALL_OUTCOMES.map((outcome) => (
              <BusyButton
                key={outcome}
                variant={outcome === 'spoke' ? 'contained' : 'outlined'}
                isBusy={isLoading && originalArgs?.outcome === outcome}
                onClick={() => void log(outcome)}
              >
                {CALL_OUTCOME_LABELS[outcome]}
              </BusyButton>
            ))}
          </Box>
        </Stack>
      </DialogContent>
    </TitledDialog>
  );
}
