import { Alert, LinearProgress, Stack } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import { LIMITS } from '@sourcedesk/contracts';
import { Section, useToasts } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { DropZone } from './drop-zone';
import { FileReview } from './file-review';
import { useLeadsPreviewImportMutation, useLeadsStartImportMutation, type Upload } from './import-api';

const TOO_LARGE = 'The file is larger than the limit of 100 MB. Split it and import the parts.';

/** One file is reviewed first. Several are sent straight away, with the columns that the server detects. */
export function NewImport({ onStarted }: { onStarted: (importId: number) => void }): ReactNode {
  const [previewImport, { data: preview, originalArgs: upload, reset }] = useLeadsPreviewImportMutation();
  const [startImport] = useLeadsStartImportMutation();
  const toasts = useToasts();
  const [step, setStep] = useState<{ text: string; percent?: number } | null>(null);
  const [refusals, setRefusals] = useState<string[]>([]);

  /** Resolves to whether the server took the file. */
  async function send(file: File, call: () => Promise<{ error?: unknown }>): Promise<boolean> {
    const { error } = file.size > LIMITS.tableBytes ? { error: new Error(TOO_LARGE) } : await call();
    if (error) setRefusals((earlier) => [...earlier, `${file.name}: ${errorText(error)}`]);
    return !error;
  }

  async function review(chosen: Upload): Promise<void> {
    setStep({ text: `Reading ${chosen.file.name}` });
    await send(chosen.file, () => previewImport(chosen));
    setStep(null);
  }

  async function importAll(files: File[]): Promise<void> {
    const refused = [];
    for (const [index, file] of files.entries()) {
      setStep({
        text: `Uploading file ${index + 1} of ${files.length}`,
        percent: (100 * index) / files.length,
      });
      if (!(await send(file, () => startImport({ file })))) refused.push(file.name);
    }
    // A toast, because the user may have left the page by now.
    const summary = `Importing ${files.length - refused.length} of ${files.length} files`;
    if (refused.length > 0) toasts.error(summary, `Refused: ${refused.join(', ')}`);
    else toasts.success(summary);
    setStep(null);
  }

  function take(files: File[]): void {
    setRefusals([]);
    void (files[0] && files.length === 1 ? review({ file: files[0] }) : importAll(files));
  }

  if (step) {
    return (
      <Section title={step.text}>
        <LinearProgress
          aria-label={step.text}
          variant={step.percent === undefined ? 'indeterminate' : 'determinate'}
          value={step.percent}
        />
      </Section>
    );
  }
  if (preview && upload) {
    return (
      <FileReview
        upload={upload}
        preview={preview}
        onChooseSheet={(sheet) => void review({ ...upload, sheet })}
        onStarted={onStarted}
        onCancel={reset}
      />
    );
  }
  return (
    <Stack spacing={2}>
      {refusals.length > 0 && (
        <Alert severity="error" sx={{ whiteSpace: 'pre-line' }}>
          {refusals.join('\n')}
        </Alert>
      )}
      <DropZone onFiles={take} />
    </Stack>
  );
}
