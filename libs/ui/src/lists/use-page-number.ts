import { useCallback } from 'react';
import { useSearchParams } from 'react-router-dom';

export interface PageNumber {
  page: number;
  setPage: (page: number, options?: { replace: boolean }) => void;
}

/** The page lives in the address, so that Back, a reload and a shared link keep it. */
export function usePageNumber(): PageNumber {
  const [params, setParams] = useSearchParams();
  const asked = Number(params.get('page'));
  const page = Number.isSafeInteger(asked) && asked > 1 ? asked : 1;

  const setPage = useCallback<PageNumber['setPage']>(
    (next, options) => {
      const changed = new URLSearchParams(params);
      if (next > 1) changed.set('page', String(next));
      else changed.delete('page');
      setParams(changed, options);
      document.documentElement.scrollTop = 0;
    },
    [params, setParams],
  );
  return { page, setPage };
}
