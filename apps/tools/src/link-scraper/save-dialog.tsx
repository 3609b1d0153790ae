import { Button, DialogActions, DialogContent, Stack } from '@mui/material';
import { checkFileName } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Form, FormText, TitledDialog, useToasts } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { asCsvName } from './file-names';
import { useToolsListScraperFilesQuery, useToolsSaveScraperFileMutation } from './link-scraper-api';

interface SaveDialogProps {
  suggestedName: string;
  csv: string;
  onClose: () => void;
}

export function SaveDialog({ suggestedName, csv, onClose }: SaveDialogProps): ReactNode {
  const form = useForm({ defaultValues: { name: suggestedName } });
  const name = asCsvName(useWatch({ control: form.control, name: 'name' }));
  const { data: files } = useToolsListScraperFilesQuery();
  const [save, { isLoading, error }] = useToolsSaveScraperFileMutation();
  const toasts = useToasts();
  const isTaken = files?.some((file) => file.name === name && !file.owner);

  async function submit(): Promise<void> {
    if ((await save({ name, csv })).error) return;
    toasts.success('Saved to Previous Samples.');
    onClose();
  }

  return (
    <TitledDialog small title="Save to Previous Samples" onClose={onClose}>
      <Form form={form} onSubmit={submit} noValidate>
        <DialogContent sx={{ pt: 1 }}>
          <Stack spacing={1.5}>
            <FormText
              name="name"
              label="File name"
              helperText={isTaken && 'You have a file of this name. Saving replaces it.'}
              rules={{ validate: (typed: string) => checkFileName(typed) ?? checkFileName(asCsvName(typed)) }}
            />
            <ErrorNotice error={error} />
          </Stack>
        </DialogContent>
        <DialogActions sx={{ px: 3, pb: 2 }}>
          <Button color="inherit" onClick={onClose}>
            Cancel
          </Button>
          <BusyButton type="submit" variant="contained" isBusy={isLoading}>
            {isTaken ? 'Replace' : 'Save'}
          </BusyButton>
        </DialogActions>
      </Form>
    </TitledDialog>
  );
}
