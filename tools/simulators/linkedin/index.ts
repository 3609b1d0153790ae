import type { StartSimulator } from '../kit/running-simulator';

export const LINKEDIN_SIMULATORS: Record<string, StartSimulator> = {};
