import type { Feature } from '../feature';

export const emailVerification: Feature = {};
