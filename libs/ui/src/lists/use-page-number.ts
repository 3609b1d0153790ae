import { useCallback, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';

const DEBOUNCE_MS = 300;

export interface PageNumber {
  page: number;
  /** Follows `page` after a pause, so that clicking through pages fetches only the last. */
  pageToFetch: number;
  setPage: (page: number, options?: { replace: boolean }) => void;
}

/** The page lives in the address, so that Back, a reload and a shared link keep it. */
export function usePageNumber(): PageNumber {
  const [params, setParams] = useSearchParams();
  const asked = Number(params.get('page'));
  const page = Number.isSafeInteger(asked) && asked > 1 ? asked : 1;

  const [pageToFetch, setPageToFetch] = useState(page);
  useEffect(() => {
    const timer = setTimeout(() => setPageToFetch(page), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [page]);

  const setPage = useCallback<PageNumber['setPage']>(
    (next, options) => {
      const changed = new URLSearchParams(params);
      if (next > 1) changed.set('page', String(next));
      else changed.delete('page');
      setParams(changed, options);
    },
    [params, setParams],
  );
  return { page, pageToFetch, setPage };
}
