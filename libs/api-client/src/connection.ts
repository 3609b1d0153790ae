import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
const doubters = new Set<() => void>();
let isReachable = true;

/** A browser can have a network and still no way to the server, such as without its VPN. */
export function noteServerReachable(reachable: boolean): void {
  isReachable = reachable;
  for (const listener of listeners) listener();
}

/** One failed call proves nothing, so it only tells whoever can check. */
export function noteUnansweredCall(): void {
  for (const listener of doubters) listener();
}

/** Returns what ends the listening. */
export function onUnansweredCall(listener: () => void): () => void {
  doubters.add(listener);
  return () => doubters.delete(listener);
}

export const isOffline = (): boolean => !navigator.onLine || !isReachable;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  for (const event of ['online', 'offline']) addEventListener(event, listener);
  return () => {
    listeners.delete(listener);
    for (const event of ['online', 'offline']) removeEventListener(event, listener);
  };
}

export function useIsOffline(): boolean {
  return useSyncExternalStore(subscribe, isOffline);
}
