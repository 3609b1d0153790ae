import type { RemoteRoute, RouteAccess } from './remote-descriptor';

/** Claims a route whose screen is not built yet. The remote exposes `./placeholder-page` for it. */
export function placeholderRoute(
  path: string,
  title: string,
  access: RouteAccess = 'signed-in',
): RemoteRoute {
  return { path, title, access, expose: './placeholder-page', props: { title } };
}
