import type { StartSimulator } from '../kit/running-simulator';
import { startImageModel } from './image-model';

export const IMAGE_SIMULATORS: Record<string, StartSimulator> = { image: startImageModel };
