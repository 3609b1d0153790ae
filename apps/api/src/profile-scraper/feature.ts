import type { Feature } from '../feature';

export const profileScraper: Feature = {};
