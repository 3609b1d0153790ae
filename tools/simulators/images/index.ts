import type { StartSimulator } from '../kit/running-simulator';

export const IMAGE_SIMULATORS: Record<string, StartSimulator> = {};
