import type { Feature } from '../../platform/feature';
import { addRowsRoutes } from './add-rows-routes';
import { redactedFiles } from './saved-files/carry-over';
import { savedFileRoutes } from './saved-files/file-routes';
import { savedFilePersonData } from './saved-files/person-data';
import { scrapeRoutes } from './scrape-routes';

export const linkScraper: Feature = {
  capabilities: ['scraper-extras'],
  routes: [scrapeRoutes, savedFileRoutes, addRowsRoutes],
  personData: savedFilePersonData,
  carryOvers: [redactedFiles],
};
