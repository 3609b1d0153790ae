import { Button, DialogActions, DialogContent, TextField } from '@mui/material';
import type { NewDeployToken } from '@sourcedesk/contracts';
import { FormDialog, FormText, TitledDialog } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useToolsIssueDeployTokenMutation } from './releases-api';

const TITLE = 'New deploy token';

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm<NewDeployToken>({ defaultValues: { app: '', label: '' } });
  const [issue, issuing] = useToolsIssueDeployTokenMutation();
  if (issuing.data) return <IssuedToken token={issuing.data.token} onClose={onClose} />;

  return (
    <FormDialog
      small
      title={TITLE}
      form={form}
      submitLabel="Create"
      request={issuing}
      onSubmit={issue}
      onClose={onClose}
    >
      <FormText
        required
        autoFocus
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
    </FormDialog>
  );
}

function IssuedToken({ token, onClose }: { token: string; onClose: () => void }): ReactNode {
  return (
    <TitledDialog small hasUnsavedInput title={TITLE} onClose={onClose}>
      <DialogContent sx={{ pt: 1 }}>
        <TextField
          autoFocus
          multiline
          label="Deploy token"
          value={token}
          helperText="Copy it now: it is not shown again. Its code will run in every recruiter's browser, so guard it like an admin's password."
          onFocus={(event) => event.target.select()}
          slotProps={{ htmlInput: { readOnly: true, spellCheck: false } }}
        />
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </TitledDialog>
  );
}
