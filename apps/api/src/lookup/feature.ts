import type { Feature } from '../feature';
import { FINDERS } from './finders';
import { latePhonesJob } from './late-phones-job';
import { lookupPersonData } from './lookup-person-data';
import { lookupRoutes } from './lookup-routes';

export const lookup: Feature = {
  routes: [lookupRoutes],
  jobs: [latePhonesJob],
  vendors: FINDERS.map(({ vendor }) => vendor),
  personData: lookupPersonData,
};
