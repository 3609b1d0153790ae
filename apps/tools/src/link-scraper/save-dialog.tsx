import { checkFileName } from '@sourcedesk/contracts';
import { FormDialog, FormText, useToasts } from '@sourcedesk/ui';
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
  const [save, saving] = useToolsSaveScraperFileMutation();
  const toasts = useToasts();
  const isTaken = files?.some((file) => file.name === name && !file.owner);

  async function submit(): Promise<void> {
    if ((await save({ name, csv })).error) return;
    toasts.success('Saved to Previous Samples.');
    onClose();
  }

  return (
    <FormDialog
      small
      noValidate
      title="Save to Previous Samples"
      form={form}
      submitLabel={isTaken ? 'Replace' : 'Save'}
      request={saving}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormText
        autoFocus
        name="name"
        label="File name"
        helperText={isTaken && 'You have a file of this name. Saving replaces it.'}
        rules={{ validate: (typed: string) => checkFileName(typed) ?? checkFileName(asCsvName(typed)) }}
      />
    </FormDialog>
  );
}
