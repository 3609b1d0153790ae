import { errorText } from '@sourcedesk/api-client';
import { LOGO_MESSAGES } from '@sourcedesk/contracts';
import { useEffect, useState } from 'react';
import defaultLogoUrl from './default-logo.png';
import { readLogoFile, type Logo } from './logo-file';

const STORAGE_KEY = 'poster-logo';

export interface LogoChoice {
  logo: Logo | undefined;
  isDefault: boolean;
  error: string | undefined;
  choose: (file: File) => Promise<void>;
  remove: () => void;
  restoreDefault: () => void;
  /** The logo, or undefined after showing that one is needed. */
  demand: () => Logo | undefined;
}

/** Starts with the logo that was last chosen in this browser, or else the default. */
export function useLogo(): LogoChoice {
  const [own, setOwn] = useState(recall);
  const [fallback, setFallback] = useState<Logo>();
  const [isRemoved, setIsRemoved] = useState(false);
  const [error, setError] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const isDefault = !own && !isRemoved;
  const logo = isDefault ? fallback : own;

  useEffect(() => {
    if (!isDefault || fallback) return undefined;
    let isWanted = true;
    loadDefault().then(setFallback, () => isWanted && setError('Unable to load default logo'));
    return () => void (isWanted = false);
  }, [isDefault, fallback, attempt]);

  function change(next: Logo | undefined, removes = false): void {
    setOwn(next);
    setIsRemoved(removes);
    setError(undefined);
    remember(next);
  }

  return {
    logo,
    isDefault: isDefault && Boolean(fallback),
    error,
    choose: (file) =>
      readLogoFile(file, file.name).then(change, (reason: unknown) => setError(errorText(reason))),
    remove: () => change(undefined, true),
    restoreDefault() {
      change(undefined);
      setAttempt(attempt + 1);
    },
    demand() {
      setError(logo ? undefined : LOGO_MESSAGES.missing);
      return logo;
    },
  };
}

async function loadDefault(): Promise<Logo> {
  const response = await fetch(defaultLogoUrl);
  return readLogoFile(await response.blob(), 'default-logo.png');
}

function recall(): Logo | undefined {
  const [, base64, name] = /^([A-Za-z\d+/=]+) (.*)$/s.exec(localStorage.getItem(STORAGE_KEY) ?? '') ?? [];
  return base64 && name ? { base64, name } : undefined;
}

function remember(logo: Logo | undefined): void {
  localStorage.removeItem(STORAGE_KEY);
  try {
    if (logo) localStorage.setItem(STORAGE_KEY, `${logo.base64} ${logo.name}`);
  } catch {
    // With the storage full, the logo still serves until the page is left.
  }
}
