import type { Feature } from '../feature';
import { imageModel } from './image-model';
import { posterRoutes } from './poster-routes';
import { expirePostersJob } from './poster-store';

export const posters: Feature = { routes: [posterRoutes], jobs: [expirePostersJob], vendors: [imageModel] };
