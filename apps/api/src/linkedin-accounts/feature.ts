import type { Feature } from '../feature';
import { linkedInAccountRoutes } from './linkedin-account-routes';

export const linkedInAccounts: Feature = { routes: [linkedInAccountRoutes] };
