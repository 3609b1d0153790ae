import type { Feature } from '../feature';

export const integrations: Feature = {};
