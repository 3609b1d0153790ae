import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { FEATURES, isServerPath, type RemoteRegistry, type RuntimeConfig } from '@sourcedesk/contracts';
import type { App } from '../http/app';
import { HttpError } from '../http/http-error';
import type { Services } from '../services';
import { findBundledRemotes } from './bundled-remotes';

const CONFIG: RuntimeConfig = {
  services: { api: { url: '' }, contact: { url: '' }, scraper: { url: '' }, poster: { url: '' } },
  features: [...FEATURES],
};

/** Serves the shell, the remotes and the two documents that the shell starts from. All of it is public. */
export async function serveFrontEnd(app: App, { settings }: Services, webDir: string): Promise<void> {
  const remotes = findBundledRemotes(webDir);
  const registry: RemoteRegistry = { remotes: remotes.map(({ release }) => release) };
  const pagePath = join(webDir, 'shell', 'index.html');
  const page = existsSync(pagePath) ? readFileSync(pagePath) : undefined;

  await app.register(async (web) => {
    web.addHook('onRoute', (route) => void (route.config = { ...route.config, access: 'public' }));

    web.get('/config.json', { schema: { summary: 'Service addresses and features' } }, (_request, reply) =>
      reply.header('cache-control', 'no-cache').send({ ...CONFIG, banner: settings.banner }),
    );
    web.get('/remotes.json', { schema: { summary: 'The live remotes' } }, (_request, reply) =>
      reply.header('cache-control', 'no-cache').send(registry),
    );

    // A file's name or folder changes with its content, so it can be cached for good.
    const shellAssets = page ? [{ folder: join(webDir, 'shell', 'assets'), prefix: '/assets/' }] : [];
    for (const { folder, prefix } of [...shellAssets, ...remotes]) {
      await web.register(fastifyStatic, {
        root: folder,
        prefix,
        index: false,
        decorateReply: false,
        preCompressed: true,
        immutable: true,
        maxAge: '1y',
      });
    }
  });

  app.setNotFoundHandler(({ method, url }, reply) => {
    const [path = ''] = url.split('?');
    // A missing script must be a 404: answered with the page, it would fail as a syntax error.
    if (!page || !['GET', 'HEAD'].includes(method) || isServerPath(path)) {
      throw new HttpError(404, `There is nothing at ${method} ${path}.`);
    }
    return reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(page);
  });
}
