import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings/settings';
import type { App } from './app';

const ALWAYS = {
  // The app's own files and downloads replace this with a policy of their own.
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'permissions-policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
};

const OVER_HTTPS = {
  'cross-origin-opener-policy': 'same-origin',
  // Not for subdomains: the company's other sites are not ours to decide for.
  'strict-transport-security': `max-age=${365 * 24 * 3600}`,
};

/** TLS ends at a proxy, so we learn of it from a trusted proxy or from the address that users see. */
export function isHttps({ protocol }: FastifyRequest, { publicUrl }: Settings): boolean {
  return protocol === 'https' || Boolean(publicUrl?.startsWith('https:'));
}

export function addSecurityHeaders(app: App, settings: Settings): void {
  app.addHook('onRequest', (request, reply, done) => {
    void reply.headers(ALWAYS);
    if (isHttps(request, settings)) void reply.headers(OVER_HTTPS);
    // The app's own files replace this too.
    void reply.header('cache-control', 'no-store');
    done();
  });
}
