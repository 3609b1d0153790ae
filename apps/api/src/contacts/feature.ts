import type { Feature } from '../feature';
import { contactRoutes } from './contact-routes';

export const contacts: Feature = { routes: [contactRoutes] };
