import { errorText, statusOf, useFeatures } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import {
  INVALID_INDEED_URL,
  NOT_RUN_STATUS,
  parseIndeedLink,
  readCsvTable,
  type CsvTable,
} from '@sourcedesk/contracts';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useToolsGetLinkResultQuery, useToolsReadScraperFileQuery } from './link-scraper-api';

/** Long enough for the answer that the scraper page has just handed over. */
const FRESH_SECONDS = 10;

export interface ScraperResult {
  file: string;
  /** Empty when a file is named. */
  url: string;
  isLoading: boolean;
  table?: CsvTable;
  detail?: string;
  /** The server kept nothing for this link, and running it would cost something. */
  needsRun?: boolean;
  failure?: { message: string; cause?: string };
}

/** What the page's address asks for. */
export function useScraperResult(): ScraperResult {
  const [params] = useSearchParams();
  const isSignedIn = Boolean(useSessionUser());
  const canRecall = useFeatures().includes('scraper-extras');
  const file = params.get('file') ?? '';
  const url = file ? '' : (params.get('url') ?? '');
  const isValid = Boolean(file || parseIndeedLink(url));

  // Opening an address must never spend money: it may be a reload, a restored tab or someone else's link.
  const link = useToolsGetLinkResultQuery(
    { url, mode: canRecall ? 'recall' : undefined },
    { skip: !isSignedIn || !url || !isValid, refetchOnMountOrArgChange: canRecall && FRESH_SECONDS },
  );
  const saved = useToolsReadScraperFileQuery(
    { name: file, owner: Number(params.get('owner')) || undefined },
    { skip: !isSignedIn || !file },
  );
  const { currentData: answer, error, isFetching } = file ? saved : link;
  const parsed = useMemo(() => answer && parse(answer.csv), [answer]);

  const asked = { file, url, isLoading: isFetching };
  if (!isValid)
    return { ...asked, failure: { message: url ? INVALID_INDEED_URL : 'No link or file was given.' } };
  if (isFetching || !isSignedIn) return asked;
  if (!error) return { ...asked, ...parsed, detail: answer?.detail };
  if (file) return { ...asked, failure: { message: 'Error loading CSV file', cause: errorText(error) } };
  const needsRun = canRecall && statusOf(error) === NOT_RUN_STATUS;
  return needsRun ? { ...asked, needsRun } : { ...asked, failure: { message: errorText(error) } };
}

function parse(csv: string): Pick<ScraperResult, 'table' | 'failure'> {
  try {
    return { table: readCsvTable(csv) };
  } catch (error) {
    return { failure: { message: 'Error parsing CSV', cause: errorText(error) } };
  }
}
