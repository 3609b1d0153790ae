import type { Feature } from '../feature';
import { deployTokenRoutes } from './deploy-token-routes';
import { releaseRoutes } from './release-routes';

export const releases: Feature = { routes: [releaseRoutes, deployTokenRoutes] };
