import type { Feature } from '../feature';

export const linkedInCampaigns: Feature = {};
