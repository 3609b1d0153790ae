import type { Feature } from '../feature';
import { reportRoutes } from './report-routes';

export const reports: Feature = { routes: [reportRoutes] };
