import type { Feature } from '../feature';

export const bulkLeads: Feature = {};
