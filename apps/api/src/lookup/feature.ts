import type { Feature } from '../feature';

export const lookup: Feature = {};
