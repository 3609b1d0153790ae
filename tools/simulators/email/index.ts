import type { StartSimulator } from '../kit/running-simulator';

export const EMAIL_SIMULATORS: Record<string, StartSimulator> = {};
