import { Alert, Box, Button, LinearProgress, Stack } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import { countOf, identifiesPeople, type ColumnFields, type ImportPreview } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, Hint, Section, useIsMounted, useToasts } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { ColumnMapping } from './column-mapping';
import { useLeadsStartImportMutation, type Upload } from './import-api';

interface FileReviewProps {
  upload: Upload;
  preview: ImportPreview;
  onChooseSheet: (sheet: string) => void;
  onStarted: (importId: number) => void;
  onCancel: () => void;
}

/** Shows how a file will be read, and imports it once the user agrees. */
export function FileReview({
  upload,
  preview,
  onChooseSheet,
  onStarted,
  onCancel,
}: FileReviewProps): ReactNode {
  const table = preview.kind === 'table' ? preview : undefined;
  const [mapping, setMapping] = useState<ColumnFields | undefined>(table?.columns.map(({ field }) => field));
  const [startImport, { isLoading, error }] = useLeadsStartImportMutation();
  const isMounted = useIsMounted();
  const toasts = useToasts();
  const namesNobody = mapping !== undefined && !identifiesPeople(mapping);

  async function start(): Promise<void> {
    const outcome = await startImport({ ...upload, mapping });
    if (isMounted() && outcome.data) onStarted(outcome.data.id);
    else if (outcome.data) toasts.success(`Importing ${upload.file.name}`);
    else if (!isMounted()) toasts.error(`${upload.file.name} was not imported`, errorText(outcome.error));
  }

  return (
    <Section takesFocus title={upload.file.name}>
      <Stack spacing={1.5}>
        <Hint>{describe(preview)}</Hint>
        {table && table.otherSheets.length > 0 && (
          <Alert severity="info" role="note">
            Other sheets seem to hold people too. Each is imported by itself.
            {table.otherSheets.map((sheet) => (
              <Button key={sheet} size="small" onClick={() => onChooseSheet(sheet)}>
                Read “{sheet}”
              </Button>
            ))}
          </Alert>
        )}
        {table && mapping && (
          <ColumnMapping columns={table.columns} mapping={mapping} onChange={setMapping} />
        )}
        {namesNobody && (
          <Alert severity="warning">
            Choose at least one column with a name, an email, a phone or a LinkedIn URL.
          </Alert>
        )}
        <ErrorNotice error={error} />
        {isLoading && <LinearProgress aria-label="Uploading" />}
        <Box sx={{ display: 'flex', gap: 1 }}>
          <BusyButton
            variant="contained"
            disabled={namesNobody}
            isBusy={isLoading}
            onClick={() => void start()}
          >
            Import
          </BusyButton>
          <Button color="inherit" disabled={isLoading} onClick={onCancel}>
            Cancel
          </Button>
        </Box>
      </Stack>
    </Section>
  );
}

function describe(preview: ImportPreview): string {
  if (preview.kind === 'resume') return 'This file will be read as a resume, and kept with the person.';
  if (preview.kind === 'resumes')
    return `This ZIP holds ${countOf(preview.files, 'file')}. Each will be read as a resume.`;
  const source = preview.sheet ? ` of “${preview.sheet}”` : '';
  return `Check how the columns${source} were read. A column that is not imported is kept nowhere.`;
}
