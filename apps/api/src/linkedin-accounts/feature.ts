import type { Feature } from '../feature';
import { unipile } from '../unipile/unipile';
import { linkedInAccountRoutes } from './linkedin-account-routes';
import { linkingRoutes } from './linking-routes';

export const linkedInAccounts: Feature = {
  routes: [linkedInAccountRoutes, linkingRoutes],
  vendors: [unipile],
};
