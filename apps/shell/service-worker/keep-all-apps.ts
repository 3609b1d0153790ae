import { RELEASE_FILE, SHELL, type AppBuild, type RemoteRegistry } from '@sourcedesk/contracts';
import { documents } from './documents';
import { cacheKeyOf, FILE_CACHE, keepFiles, releasedFiles } from './released-files';

/** Fetches what the live versions lack, so that a page opens offline although nobody has visited it, and drops the files of older ones. */
export async function keepAllApps(event: ExtendableEvent): Promise<void> {
  const { shell, remotes } = (await (
    await documents.handle({ event, request: '/remotes.json' })
  ).json()) as RemoteRegistry;
  if (!shell) return;

  async function filesOf(description: URL, base: URL | string): Promise<string[]> {
    const { files } = (await (
      await releasedFiles.handle({ event, request: description.href })
    ).json()) as AppBuild;
    const paths = Object.keys(files).filter((path) => !['index.html', 'sw.js'].includes(path));
    return [description.href, ...paths.map((path) => new URL(path, base).href)];
  }

  const lists = await Promise.allSettled([
    filesOf(new URL(`/remotes/${SHELL}/${shell.version}/${RELEASE_FILE}`, location.origin), location.origin),
    ...remotes
      .map(({ entry }) => new URL(entry, location.origin))
      .map((entry) => filesOf(new URL(RELEASE_FILE, entry), entry)),
  ]);
  const wanted = lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : []));
  await keepFiles(
    event,
    wanted.filter((url) => /\.(js|css)$/.test(url)),
  );
  if (lists.some(({ status }) => status === 'rejected')) return;

  const cache = await caches.open(FILE_CACHE);
  const keys = new Set(wanted.map(cacheKeyOf));
  for (const request of await cache.keys()) if (!keys.has(request.url)) await cache.delete(request);
}
