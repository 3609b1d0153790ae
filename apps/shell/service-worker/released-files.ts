import { REMOTE_ENTRY } from '@sourcedesk/contracts';
import { CacheFirst, NetworkFirst, type StrategyOptions } from 'workbox-strategies';

export const FILE_CACHE = 'released-files';

const HASHED_FILE = /\/assets\/[^/]*\.[0-9a-f]{16}\.\w+$/;

/** A file of some version of some app, which never changes. Those of a remote can be on another origin. */
export function isReleasedFile({ origin, pathname }: URL, request?: Request): boolean {
  if (request?.mode === 'navigate') return false;
  if (origin === location.origin) return /^\/(assets|remotes)\//.test(pathname);
  return pathname.endsWith(`/${REMOTE_ENTRY}`) || HASHED_FILE.test(pathname);
}

/** A file named after its content is kept under that name alone, so a new version downloads only what changed. */
export function cacheKeyOf(address: string): string {
  const { origin, pathname } = new URL(address, location.origin);
  const hashed = HASHED_FILE.exec(pathname)?.[0];
  return hashed ? location.origin + hashed : origin + pathname;
}

const options: StrategyOptions = {
  cacheName: FILE_CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      cacheKeyWillBeUsed: ({ request }) => Promise.resolve(cacheKeyOf(request.url)),
      // A proxy's or a captive portal's page can come with a 200.
      cacheWillUpdate: ({ response }) =>
        Promise.resolve(
          response.status === 200 && !response.headers.get('content-type')?.includes('html')
            ? response
            : null,
        ),
    },
  ],
};

export const releasedFiles = new CacheFirst(options);

/** For a file that failed in a tab, whose kept copy may be the cause. */
export const retriedFiles = new NetworkFirst(options);

/** One at a time, so that the page's own calls keep the connection. */
export async function keepFiles(event: ExtendableEvent, urls: string[]): Promise<void> {
  for (const request of urls)
    await releasedFiles.handle({ event, request }).then(
      (response) => response.blob(),
      () => undefined,
    );
}
