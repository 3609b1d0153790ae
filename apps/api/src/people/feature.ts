import type { Feature } from '../feature';
import { duplicateRoutes } from './merging/duplicate-routes';
import { personRoutes } from './person-routes';

export const people: Feature = { routes: [personRoutes, duplicateRoutes] };
