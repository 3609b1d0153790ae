import type { Feature } from '../feature';

export const invitations: Feature = {};
