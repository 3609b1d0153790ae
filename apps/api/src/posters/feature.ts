import type { Feature } from '../feature';

export const posters: Feature = {};
