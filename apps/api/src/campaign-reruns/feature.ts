import type { Feature } from '../feature';
import { rerunRoutes } from './rerun-routes';

/** Apart from `campaigns`, because it needs every source, and the sources build on that folder. */
export const campaignReruns: Feature = { routes: [rerunRoutes] };
