import type { StartSimulator } from '../kit/running-simulator';

export const BOARD_SIMULATORS: Record<string, StartSimulator> = {};
