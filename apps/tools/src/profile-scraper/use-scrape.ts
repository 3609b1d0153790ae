import { errorText } from '@sourcedesk/api-client';
import type { SavedProfiles, ScrapeRequest } from '@sourcedesk/contracts';
import { useEffect, useRef, useState } from 'react';
import type { WriteLog } from './behind-the-scenes';
import { linesAbout } from './log-lines';
import { useToolsScrapeProfilesMutation, type Scraped } from './profile-scraper-api';

/** Leaves time to call a search off before it costs anything. */
const PAUSE_MS = 2000;

export interface Run extends Scraped {
  request: ScrapeRequest;
  isRunning?: boolean;
  error?: unknown;
}

interface Scrape {
  run?: Run;
  start: (request: ScrapeRequest) => void;
  clear: () => void;
  noteSaved: (outcome: SavedProfiles) => void;
}

export function useScrape(log: WriteLog): Scrape {
  const [send] = useToolsScrapeProfilesMutation();
  const [run, setRun] = useState<Run>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  async function search(request: ScrapeRequest, signal: AbortSignal): Promise<void> {
    const { data, error } = await send(request);
    if (signal.aborted) return;
    setRun({ results: [], ...data, request, error });
    log(...(data ? linesAbout(data) : [`The search failed: ${errorText(error)}`]));
  }

  return {
    run,
    start(request) {
      current.current?.abort();
      current.current = new AbortController();
      const { signal } = current.current;
      setRun({ request, results: [], isRunning: true });
      log('Starting the search...');
      const timer = setTimeout(() => void search(request, signal), PAUSE_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    clear() {
      current.current?.abort();
      if (run) log(run.isRunning ? 'Stopped the search.' : 'Cleared the results.');
      setRun(undefined);
    },
    noteSaved({ saved }) {
      const ids = new Map(saved.map(({ url, personId }) => [url, personId]));
      setRun(
        (shown) =>
          shown && {
            ...shown,
            results: shown.results.map((result) => ({
              ...result,
              personId: ids.get(result.url) ?? result.personId,
            })),
          },
      );
    },
  };
}
