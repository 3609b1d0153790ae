import { NetworkFirst } from 'workbox-strategies';
import { KEPT_COPY_HEADER } from '../src/offline/worker-protocol';

export const START_DOCUMENTS = ['/', '/config.json', '/remotes.json'];

/** What says which versions are live. A kept copy is used only when the server cannot be reached, so it never holds a release back. */
export const documents = new NetworkFirst({
  cacheName: 'documents',
  networkTimeoutSeconds: 10,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      // Every page is the same document, and its address can hold a candidate's name.
      cacheKeyWillBeUsed: ({ request }) =>
        Promise.resolve(
          START_DOCUMENTS.includes(new URL(request.url).pathname) ? request.url.replace(/[?#].*/, '') : '/',
        ),
      cachedResponseWillBeUsed: ({ cachedResponse }) =>
        Promise.resolve(cachedResponse && markedAsKept(cachedResponse)),
      // A proxy answers in the server's place while that is down.
      fetchDidSucceed: ({ response }) =>
        response.status >= 500
          ? Promise.reject(new Error(`Answered ${response.status}`))
          : Promise.resolve(response),
    },
  ],
});

function markedAsKept({ body, headers }: Response): Response {
  return new Response(body, { headers: [...headers, [KEPT_COPY_HEADER, 'true']] });
}
