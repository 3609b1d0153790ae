import type { RemoteRelease } from '@sourcedesk/contracts';
import { useEffect } from 'react';
import { matchRoutes } from 'react-router-dom';
import { preloadPage } from './load-page';

const INTENTS = ['pointerover', 'focusin'];

/**
 * Loads a page when the pointer or the keyboard reaches a link to it, in any app, or a control that lists
 * its path in `data-leads-to`.
 */
export function usePreloadOnIntent(remotes: RemoteRelease[]): void {
  useEffect(() => {
    const routes = remotes.flatMap((remote) =>
      remote.routes.map(({ path, expose }) => ({ path, expose, remote })),
    );

    function preload({ target }: Event): void {
      const control = target instanceof Element ? target.closest('a[href^="/"], [data-leads-to]') : null;
      const paths =
        (control?.getAttribute('data-leads-to') ?? control?.getAttribute('href'))?.split(' ') ?? [];
      for (const path of paths) {
        const route = matchRoutes(routes, path)?.[0]?.route;
        if (route) preloadPage(route.remote, route.expose);
      }
    }

    for (const intent of INTENTS) document.addEventListener(intent, preload);
    return () => INTENTS.forEach((intent) => document.removeEventListener(intent, preload));
  }, [remotes]);
}
