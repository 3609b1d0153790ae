import type { Feature } from '../feature';

export const jobBoards: Feature = {};
