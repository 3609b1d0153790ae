import { Alert, AlertTitle, Button } from '@mui/material';
import { saveFile, useFeatures } from '@sourcedesk/api-client';
import { writeCsvTable, type CsvTable } from '@sourcedesk/contracts';
import { Loading, Page, SignInPrompt } from '@sourcedesk/ui';
import { Download, Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CsvDataTable } from './csv-data-table';
import { asCsvName, fileNameFor } from './file-names';
import { useToolsLogScraperDownloadMutation } from './link-scraper-api';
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
      back={{ to: '/indeed/scraper', label: 'Back' }}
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
        <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
          <AlertTitle sx={{ typography: 'h3' }}>Error: {failure.message}</AlertTitle>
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
  const [logDownload] = useToolsLogScraperDownloadMutation();
  // Written afresh, since another scraper service may not guard against formulas.
  const csv = `${writeCsvTable(table)}\r\n`;

  function download(): void {
    // Without the mark, Excel reads UTF-8 as the machine's legacy encoding.
    saveFile(new Blob(['\uFEFF', csv], { type: 'text/csv' }), name);
    void logDownload(table.rows.length);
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
      {isSaving && <SaveDialog suggestedName={name} csv={csv} onClose={() => setIsSaving(false)} />}
    </>
  );
}
