import type { Feature } from '../feature';
import { accountRoutes } from './account-routes';

export const accounts: Feature = { routes: [accountRoutes] };
