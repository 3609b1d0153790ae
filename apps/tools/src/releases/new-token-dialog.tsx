import { Button, DialogActions, DialogContent, Stack, TextField } from '@mui/material';
import type { NewDeployToken } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText, TitledDialog } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useToolsIssueDeployTokenMutation } from './releases-api';

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm<NewDeployToken>({ defaultValues: { app: '', label: '' } });
  const [issue, { data: issued, isLoading, error }] = useToolsIssueDeployTokenMutation();

  return (
    <TitledDialog small hasUnsavedInput title="New deploy token" onClose={onClose}>
      <Form form={form} onSubmit={issued ? onClose : issue}>
        <DialogContent sx={{ pt: 1 }}>
          {issued ? (
            <TextField
              autoFocus
              multiline
              label="Deploy token"
              value={issued.token}
              helperText="Copy it now: it is not shown again. Its code will run in every recruiter's browser, so guard it like an admin's password."
              onFocus={(event) => event.target.select()}
              slotProps={{ htmlInput: { readOnly: true, spellCheck: false } }}
            />
          ) : (
            <Stack spacing={2}>
              <FormText
                required
                name="app"
                label="App"
                helperText="Such as leads, shell, or a new remote's name."
                transform={(typed) => typed.trim().toLowerCase()}
              />
              <FormText
                required
                name="label"
                label="Used by"
                helperText="Shown beside each version that it publishes."
              />
              <ErrorNotice error={error} />
            </Stack>
          )}
        </DialogContent>
        <DialogActions sx={{ px: 3, pb: 2 }}>
          {!issued && (
            <Button color="inherit" onClick={onClose}>
              Cancel
            </Button>
          )}
          <BusyButton type="submit" variant="contained" isBusy={isLoading}>
            {issued ? 'Done' : 'Create'}
          </BusyButton>
        </DialogActions>
      </Form>
    </TitledDialog>
  );
}
