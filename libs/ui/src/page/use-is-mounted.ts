import { useCallback, useEffect, useRef } from 'react';

/** For navigating after a call: a user who has moved on meanwhile must not be pulled back. */
export function useIsMounted(): () => boolean {
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  return useCallback(() => isMounted.current, []);
}
