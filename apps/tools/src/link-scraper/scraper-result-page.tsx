import { Alert, AlertTitle, Button } from '@mui/material';
import { useFeatures, useLogActivityMutation } from '@sourcedesk/api-client';
import type { CsvTable } from '@sourcedesk/contracts';
import { Loading, Page, SignInPrompt } from '@sourcedesk/ui';
import { Download, Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { csvOf, saveCsv } from '../csv-files/save-csv';
import { CsvDataTable } from './csv-data-table';
import { asCsvName, fileNameFor } from './file-names';
import { RunAgain } from './run-again';
import { SaveDialog } from './save-dialog';
import { ScrapeProgress } from './scrape-progress';
import { useScraperResult } from './use-scraper-result';

export default function ScraperResultPage(): ReactNode {
  const { file, url, isLoading, table, detail, needsRun, failure } = useScraperResult();
  const canRunAgain = useFeatures().includes('scraper-extras') && Boolean(url && (table ?? needsRun));
  const source = file || url;

  return (
    <Page
      title="Scraper Result"
      back={{ to: `/indeed/scraper${url && `?url=${encodeURIComponent(url)}`}`, label: 'Back' }}
      description={source && `Showing data from ${source}`}
      actions={
        table?.rows[0] && (
          <Actions table={table} name={file ? asCsvName(file) : fileNameFor(url)} canSave={!file} />
        )
      }
    >
      <SignInPrompt>Sign in to see this result. You will come back to this page.</SignInPrompt>
      {isLoading && (file ? <Loading /> : <ScrapeProgress />)}
      {failure && (
        <Alert severity="error">
          <AlertTitle>Error: {failure.message}</AlertTitle>
          {failure.cause} Please go back and try again, or reload this page.
        </Alert>
      )}
      {detail && (
        <Alert severity="info" role="status">
          {detail}
        </Alert>
      )}
      {table && <CsvDataTable key={source} table={table} />}
      {canRunAgain && <RunAgain url={url} hasResult={!needsRun} />}
    </Page>
  );
}

function Actions({ table, name, canSave }: { table: CsvTable; name: string; canSave: boolean }): ReactNode {
  const [isSaving, setIsSaving] = useState(false);
  const [logActivity] = useLogActivityMutation();

  function download(): void {
    saveCsv(table, name);
    void logActivity({ task: 'Scraper result downloaded', count: table.rows.length });
  }

  return (
    <>
      {canSave && (
        <Button variant="outlined" startIcon={<Save />} onClick={() => setIsSaving(true)}>
          Save
        </Button>
      )}
      <Button variant="contained" startIcon={<Download />} onClick={download}>
        Download CSV
      </Button>
      {isSaving && <SaveDialog suggestedName={name} csv={csvOf(table)} onClose={() => setIsSaving(false)} />}
    </>
  );
}
