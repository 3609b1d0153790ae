import { FEATURES, type RuntimeConfig } from '@sourcedesk/contracts';
import type { Settings } from '../settings/settings';

const HERE = { url: '' };

/** The body of `GET /config.json`. */
export function runtimeConfig({ outsideServices, banner }: Settings): RuntimeConfig {
  return {
    services: { api: HERE, contact: HERE, scraper: HERE, poster: HERE, ...outsideServices },
    // Another poster service has only the base calls.
    features: FEATURES.filter((feature) => feature !== 'poster-publishing' || !outsideServices.poster),
    banner,
  };
}
