import type { Feature } from '../feature';

export const linkScraper: Feature = {};
