import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { countOf, identifiesPeople, type ColumnFields, type ImportPreview } from '@sourcedesk/contracts';
import { ErrorNotice, Section } from '@sourcedesk/ui';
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
  const namesNobody = mapping !== undefined && !identifiesPeople(mapping);

  async function start(): Promise<void> {
    const { data } = await startImport({ ...upload, mapping });
    if (data) onStarted(data.id);
  }

  return (
    <Section title={upload.file.name}>
      <Stack spacing={1.5}>
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {describe(preview)}
        </Typography>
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
          <Button variant="contained" disabled={namesNobody} loading={isLoading} onClick={() => void start()}>
            Import
          </Button>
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
