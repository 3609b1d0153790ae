import { useFeatures } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import { useState } from 'react';

/** The browser remembers the choice, so that the page takes its shape with no call to wait for. */
export function useChecklistVisibility(): { isShown: boolean; dismiss: () => void } {
  const isOffered = useFeatures().includes('talent-pool');
  // The name is all that a session tells of who shares this browser.
  const key = `getting-started-dismissed:${useSessionUser()?.first_name ?? ''}`;
  const [dismissedKey, setDismissedKey] = useState<string>();
  return {
    isShown: isOffered && dismissedKey !== key && !localStorage.getItem(key),
    dismiss() {
      localStorage.setItem(key, 'true');
      setDismissedKey(key);
    },
  };
}
