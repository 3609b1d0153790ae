import type { StartSimulator } from '../kit/running-simulator';

export const CONTACT_SIMULATORS: Record<string, StartSimulator> = {};
