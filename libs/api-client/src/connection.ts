import { useSyncExternalStore } from 'react';

const offlineListeners = new Set<() => void>();
const unansweredCallListeners = new Set<() => void>();
let isReachable = true;

/** A browser can have a network and still no way to the server, such as without its VPN. */
export function noteServerReachable(reachable: boolean): void {
  isReachable = reachable;
  for (const listener of offlineListeners) listener();
}

/** One failed call proves nothing, so it only tells whoever can check. */
export function noteUnansweredCall(): void {
  for (const listener of unansweredCallListeners) listener();
}

/** Returns what ends the listening. */
export function onUnansweredCall(listener: () => void): () => void {
  unansweredCallListeners.add(listener);
  return () => unansweredCallListeners.delete(listener);
}

export const isOffline = (): boolean => !navigator.onLine || !isReachable;

function subscribe(listener: () => void): () => void {
  offlineListeners.add(listener);
  for (const event of ['online', 'offline']) addEventListener(event, listener);
  return () => {
    offlineListeners.delete(listener);
    for (const event of ['online', 'offline']) removeEventListener(event, listener);
  };
}

export function useIsOffline(): boolean {
  return useSyncExternalStore(subscribe, isOffline);
}
