import type { Feature } from '../feature';
import { integrationRoutes } from './integration-routes';

export const integrations: Feature = { routes: [integrationRoutes] };
