import type { StartSimulator } from '../kit/running-simulator';

export const SEARCH_SIMULATORS: Record<string, StartSimulator> = {};
