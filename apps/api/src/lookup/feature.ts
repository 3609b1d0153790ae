import type { Feature } from '../feature';
import { FINDERS } from './finders';
import { latePhonesJob } from './late-phones-job';

export const lookup: Feature = { jobs: [latePhonesJob], vendors: FINDERS.map(({ vendor }) => vendor) };
