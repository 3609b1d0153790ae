// Keeps the app's own files for offline use. No route matches an API call, so it never sees an answer.
import { isServerPath } from '@sourcedesk/contracts';
import { clientsClaim } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import type { WorkerMessage } from '../src/offline/worker-protocol';
import { documents, START_DOCUMENTS } from './documents';
import { keepAllApps } from './keep-all-apps';
import { isReleasedFile, keepFiles, releasedFiles, retriedFiles } from './released-files';

declare const self: ServiceWorkerGlobalScope;

registerRoute(
  ({ request, url }) => request.destination === 'document' && !isServerPath(url.pathname),
  documents,
);
registerRoute(({ sameOrigin, url }) => sameOrigin && START_DOCUMENTS.includes(url.pathname), documents);
registerRoute(
  ({ url, request }) => isReleasedFile(url, request) && url.searchParams.has('retry'),
  retriedFiles,
);
registerRoute(({ url, request }) => isReleasedFile(url, request), releasedFiles);

// It is tied to no version of any app, so taking over at once cannot break an open tab.
clientsClaim();
self.addEventListener('install', (event) => {
  void self.skipWaiting();
  event.waitUntil(Promise.allSettled(START_DOCUMENTS.map((request) => documents.handle({ event, request }))));
});

self.addEventListener('message', (event) => {
  const message = event.data as WorkerMessage;
  event.waitUntil(
    message === 'keep-all-apps'
      ? keepAllApps(event)
      : keepFiles(
          event,
          message.keep.filter((url) => isReleasedFile(new URL(url))),
        ),
  );
});
