import type { Feature } from '../feature';
import { searchRoutes } from './search-routes';

export const search: Feature = { routes: [searchRoutes] };
