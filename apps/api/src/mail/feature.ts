import type { Feature } from '../feature';

export const mail: Feature = {  };
